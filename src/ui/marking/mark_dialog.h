#pragma once

#include "lessons/open_run.h"
#include "marking/marker.h"
#include "playback/worker.h"

#include <QDialog>

class QLineEdit;
class QTreeWidgetItem;

namespace Ui {
class MarkDialog;
}

namespace rlab {

class ReportWriter;

/// Marks a class and shows the table. It is not modal, so the lessons can be used meanwhile.
class MarkDialog : public QDialog {
    Q_OBJECT

public:
    explicit MarkDialog(QWidget* parent);
    ~MarkDialog() override;

    bool isIdle() const { return !m_jobs.isBusy() && !m_writer; }
    void reject() override;
    const MarkedClass& marks() const { return m_marked; }
    void showMarks(const MarkedClass& marked);

signals:
    void runChosen(const rlab::OpenRun& run, const rlab::Count& step, const QString& message);
    /// Emitted on another thread.
    void progressed(int done, int total);

private:
    void browse(QLineEdit* field, bool isForZip);
    void start();
    void showRow(const QTreeWidgetItem* row);
    void openRun(const QTreeWidgetItem* row);
    void save(const QString& suffix);
    void showStatus(const QString& message, bool isProblem = false);
    void showState();

    std::unique_ptr<Ui::MarkDialog> m_ui;
    MarkedClass m_marked;
    std::unique_ptr<ReportWriter> m_writer;
    /// Marking takes minutes, and the lessons must go on stepping meanwhile.
    Worker m_worker;
    LatestJobQueue m_jobs{m_worker};
};

} // namespace rlab
