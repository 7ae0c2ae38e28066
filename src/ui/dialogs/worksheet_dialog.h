#pragma once

#include "export/pdf/pdf_job.h"
#include "export/worksheets/worksheet.h"

#include <QDialog>

namespace Ui {
class WorksheetDialog;
}

namespace rlab {

/// Asks how many questions and versions, and then writes the worksheets and their key.
class WorksheetDialog : public QDialog {
    Q_OBJECT

public:
    /// `options` must not select a flaw or by-hand mode. `run` is their run, or null if it is not made yet.
    WorksheetDialog(const Lesson& lesson, Options options, RunPtr run, QWidget* parent);
    ~WorksheetDialog() override;

signals:
    void written(const QString& message);

private:
    /// Throws InputError.
    Worksheet chosenWorksheet(const QString& path) const;
    void chooseFile();
    void confirmAndWrite(const QString& path);
    void write(const Worksheet& sheet);
    void showStatus(const QString& message, bool isProblem);

    std::unique_ptr<Ui::WorksheetDialog> m_ui;
    const Lesson& m_lesson;
    Options m_lessonOptions;
    RunPtr m_run;
    Options m_choices;
    std::unique_ptr<PdfJob> m_job;
};

} // namespace rlab
