#pragma once

#include "export/pdf/pdf_job.h"
#include "export/worksheets/worksheet_pages.h"
#include "playback/worker.h"

#include <QDialog>

namespace Ui {
class WorksheetDialog;
}

namespace rlab {

/// Shows the sheet that the user's choices give, and then writes the worksheets and their key.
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
    void findPreview();
    void showPreview(const WorksheetPages& pages);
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
    Worker m_worker;
    LatestJobQueue m_previewJobs{m_worker};
};

} // namespace rlab
