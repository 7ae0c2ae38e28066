#pragma once

#include "core/input_error.h"
#include "lessons/lesson.h"
#include "playback/animator.h"
#include "playback/output_page.h"
#include "playback/worker.h"
#include "trace/navigation.h"
#include "trace/position.h"

#include <QTimer>

namespace rlab {

/// One lesson's run and the place in it. Every request returns at once, and a signal reports its result.
class Player : public QObject {
    Q_OBJECT

public:
    /// Runs on the worker thread, and maps a step of the run to another. If it throws InputError, the position
    /// does not change.
    using Jump = std::function<Count(const Run&, const Count&)>;

    Player(const Lesson& lesson, Worker& worker);

    const Lesson& lesson() const { return m_lesson; }
    /// The options of the run that is shown. A failed load does not change them.
    const Options& options() const { return m_options; }
    /// The options of the latest load, even while it is under way.
    const Options& requestedOptions() const { return m_loading ? m_requestedOptions : m_options; }
    /// Null until the first load has finished.
    const SnapshotPtr& snapshot() const { return motion().to; }
    const Motion& motion() const { return m_animator.motion(); }
    /// The newest lines of output, which arrive together with the snapshot.
    const OutputPage& recentOutput() const { return m_recentOutput; }
    bool isLoading() const { return m_loading; }
    /// True when no request is pending.
    bool isIdle() const { return !m_jobs.isBusy(); }
    bool isMoving() const { return m_animator.isMoving(); }

    void load(const Options& options, const Position& position);
    /// Like load(), for a run that has already been made from `options`.
    void adopt(const Options& options, const RunPtr& run, const Count& step);
    /// Gives the run on show other options that describe it as well. Nothing is loaded.
    void relabel(const Options& options) { m_options = options; }

    /// Drops every pending request.
    void cancelRequests();
    /// Makes the run again in the current language, and stays at the same step.
    void remake();

    /// Pauses, and moves on from wherever the earlier requests lead, so no key press is lost.
    void go(Jump jump);
    /// Pauses, and replaces the requests that still wait. There is no motion.
    void seek(const Count& step);
    void seek(const Position& position);

    void step();
    void stepBack();
    void stepOver();
    void stepBackOver();
    void stepOut();
    void runToBaseCase();
    void runToReturn();
    void restart();
    void toEnd();

    const Stride& stride() const { return m_stride; }
    void setStride(const Stride& stride);

    bool isPlaying() const { return m_playClock.isActive(); }
    /// At the end of the run, playing starts over.
    void setPlaying(bool playing);
    void setSpeed(double stepsPerSecond);
    /// If false, each step is shown at once.
    void setAnimates(bool animates) { m_animates = animates; }
    /// Play pauses on reaching this step. A new run clears it.
    void setPauseStep(const Count& step) { m_pauseStep = step; }

    /// The outer call that the user picked in the stack, or 0. Any step clears it.
    int selectedDepth() const { return m_selectedDepth; }
    void selectDepth(int depth);

signals:
    /// Comes just before the snapshotChanged() of the new run.
    void loaded();
    void requestFailed(const rlab::InputError& error);
    void loadingChanged();
    /// Emitted when the last pending request has finished.
    void idle();
    void snapshotChanged();
    void motionAdvanced();
    void selectionChanged();
    void playingChanged();
    void strideChanged();

private:
    struct JobResult {
        SnapshotPtr snapshot;
        OutputPage output;
        std::optional<InputError> error;

        static JobResult at(const Run& run, const Count& step);
    };

    void goByStride(Count (*navigate)(const Run&, const Count&, const Stride&));
    void enqueue(Jump jump, int milliseconds);
    void sendJumps();
    void beginLoad(const Options& options, const std::function<JobResult(const std::stop_token&)>& solve);
    Jump playJump(int steps) const;
    void finishLoad(const Options& options, const JobResult& result);
    void show(const JobResult& result, int milliseconds);
    void playOn();

    const Lesson& m_lesson;
    LatestJobQueue m_jobs;
    Animator m_animator;
    Options m_options;
    Options m_requestedOptions;
    OutputPage m_recentOutput;
    bool m_loading = false;
    bool m_animates = true;

    QList<Jump> m_jumps;
    int m_jumpMilliseconds = 0;
    Stride m_stride;
    int m_selectedDepth = 0;

    QTimer m_playClock;
    QElapsedTimer m_sinceTick;
    double m_stepsPerSecond = 1;
    double m_stepsDue = 0;
    Count m_pauseStep = -1;
};

} // namespace rlab
