#pragma once

#include "lessons/program/model/traced_run.h"
#include "lessons/program/runner/source_watcher.h"
#include "session/lesson_document.h"

namespace rlab {

/// The program that is open, with its input. It runs that program on a thread of its own, so that the other
/// lessons go on stepping meanwhile, and only when run() is called.
class ProgramDocument final : public LessonDocument {
    Q_OBJECT

public:
    explicit ProgramDocument(const Context& context);

    bool isBusy() const override { return m_jobs.isBusy(); }
    void waitForJobs() override { m_worker.waitForJobs(); }
    /// Null until the first run.
    const ProgramTrace* trace() const { return m_run ? &m_run->trace() : nullptr; }
    /// Whether the program is in the user's own files, and not an example or a part of a lecture.
    bool hasFiles() const { return m_run && !trace()->sourcePaths.isEmpty(); }
    /// Whether its files or its input have changed since it ran.
    bool isOutOfDate() const { return m_isOutOfDate; }

    const QStringList& arguments() const { return m_arguments; }
    QByteArray input() const { return m_input.value_or(QByteArray()); }
    const QString& call() const { return m_call; }
    /// Whether the program makes no call unless the user gives one.
    bool takesCall() const;
    /// Whether the program reads input, or takes a call, that the user has not yet given.
    bool needsInput() const;
    void setInput(const QStringList& arguments, const QByteArray& input, const QString& call = {});

    void run();
    void stop();
    /// Shows the same trace with other options. The program does not run again.
    void replay(const Options& options, const Position& position);

signals:
    /// A file of a program that has run was saved.
    void sourceChanged(const QString& path);

private:
    /// Runs on the worker. Returns nothing if it was stopped.
    using TraceSource = std::function<std::optional<ProgramTrace>(const std::stop_token&)>;

    void followRun();
    void handleSourceChange(const QString& path);
    bool wantsMaze() const;
    /// No `position` means a new recording, which opens at its most useful step.
    void show(const Options& options, const TraceSource& source, const std::optional<Position>& position);
    void explainEmptyDrawing(const Options& options, const Run& run);

    std::function<RunPtr(const QString&)> m_runOfLesson;
    std::shared_ptr<const TracedRun> m_run;
    QStringList m_arguments;
    QString m_call;
    std::optional<QByteArray> m_input;
    bool m_isOutOfDate = false;
    QDateTime m_readAt;
    SourceWatcher m_watcher;
    Worker m_worker;
    LatestJobQueue m_jobs{m_worker};
};

} // namespace rlab
