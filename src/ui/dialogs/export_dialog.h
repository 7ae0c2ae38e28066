#pragma once

#include "export/exporter.h"
#include "ui/dialogs/export_choices.h"

#include <QDialog>

namespace rlab {

class InputError;

/// Previews an export as its choices change, and then runs it.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(Worker& worker, QWidget* parent);
    ~ExportDialog() override;

    void openFor(const ExportChoices::Start& start);
    /// True when no preview is awaited and no export is running.
    bool isIdle() const { return !m_planJobs.isBusy() && !m_frameJobs.isBusy() && !m_exporter; }

    /// While an export runs, this cancels it and the dialog stays.
    void reject() override;

private:
    void plan();
    void adopt(const Storyboard& board);
    /// Describes the size of the export, unless that would reveal hidden totals.
    QString summaryOf(const Storyboard& board) const;
    void showShot();
    void rejectInput(const InputError& error);
    void showStatus(const QString& message, bool isProblem);

    void confirmAndStart();
    void start(bool replaces);
    void finish(Exporter::Outcome outcome, const QString& message);
    void showState();

    std::unique_ptr<Ui::ExportDialog> m_ui;
    std::unique_ptr<ExportChoices> m_choices;
    RunPtr m_run;
    /// The plan for the current choices. Empty while they are invalid or being planned.
    std::optional<Storyboard> m_board;
    LatestJobQueue m_planJobs;
    LatestJobQueue m_frameJobs;
    std::unique_ptr<Exporter> m_exporter;
};

} // namespace rlab
