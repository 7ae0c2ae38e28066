#pragma once

#include "lessons/program/program_lesson.h"
#include "lessons/program/source_watcher.h"
#include "playback/worker.h"
#include "stage/lesson_controls.h"

namespace Ui {
class ProgramControls;
}

namespace rlab {

/// Chooses the program, and runs it when Run is pressed: on a thread of its own, so that the other
/// lessons go on stepping meanwhile.
class ProgramControls final : public LessonControls {
    Q_OBJECT

public:
    explicit ProgramControls(const QList<OptionSpec>& specs);
    ~ProgramControls() override;

    bool isBusy() const override { return m_channel.isBusy(); }
    std::function<void(LessonControls&)> handOver() const override;

private:
    void refresh(const Snapshot& snapshot) override;
    void offerPrograms();
    void chooseProgram(int index);
    void offerFunctions();
    void runOrStop();
    void run();
    bool wantsMaze() const;
    /// Shows the same trace in another way. The program does not run again.
    void replay(const Options& options, const Position& position);
    /// `record` gives the trace on the worker, or nothing if it was stopped.
    void make(const Options& options,
              const std::function<std::optional<ProgramTrace>(const std::stop_token&)>& record,
              const std::optional<Position>& position);
    void askForInput(bool thenRuns);
    void copyExample();
    void showButtons();

    std::unique_ptr<Ui::ProgramControls> m_ui;
    std::shared_ptr<const ProgramRun> m_run;
    /// For the files that are open.
    QStringList m_arguments;
    std::optional<QByteArray> m_input;
    bool m_isOutOfDate = false;
    /// The next run is the one that another window has handed over.
    bool m_isResuming = false;
    QDateTime m_readAt;
    SourceWatcher m_watcher;
    Worker m_worker;
    Channel m_channel{m_worker};
};

} // namespace rlab
