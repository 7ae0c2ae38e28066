#pragma once

#include "export/exporter.h"
#include "window/export_choices.h"

#include <QDialog>

namespace rlab {

class Refusal;

/// Previews an export as its choices change, and then runs it.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    using StageMaker = std::function<std::unique_ptr<Stage>()>;

    ExportDialog(Worker& worker, QWidget* parent);
    ~ExportDialog() override;

    void openFor(const ExportChoices::Start& start, StageMaker makeStage);
    /// True when no preview is awaited and no export is running.
    bool isSettled() const { return !m_planChannel.isBusy() && !m_cueChannel.isBusy() && !m_exporter; }

    /// While an export runs, this cancels it and the dialog stays.
    void reject() override;

private:
    void plan();
    void adopt(const Storyboard& board);
    /// How much there will be, unless that would give the totals away.
    QString summaryOf(const Storyboard& board) const;
    void showShot();
    void refuse(const Refusal& refusal);
    void say(const QString& message, bool isProblem);

    void confirmAndStart();
    void start(bool replaces);
    void finish(Exporter::Outcome outcome, const QString& message);
    void showState();

    std::unique_ptr<Ui::ExportDialog> m_ui;
    std::unique_ptr<ExportChoices> m_choices;
    RunPtr m_run;
    StageMaker m_makeStage;
    /// Of the choices as they stand; empty while they are refused or being planned.
    std::optional<Storyboard> m_board;
    Channel m_planChannel;
    Channel m_cueChannel;
    std::unique_ptr<Exporter> m_exporter;
};

} // namespace rlab
