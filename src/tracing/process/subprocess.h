#pragma once

#include <QDeadlineTimer>
#include <QProcess>

#include <stop_token>

namespace rlab {

/// Thrown out of a wait once a stop has been requested.
struct Stopped {};

/// A process in a group of its own, so that whatever it starts ends along with it.
class Subprocess : public QProcess {
public:
    /// `inChild` runs in the new process, just before the program does.
    Subprocess(
        const QStringList& command, const QProcessEnvironment& environment,
        const std::function<void()>& inChild = [] {});
    ~Subprocess() override;
    Q_DISABLE_COPY_MOVE(Subprocess)

    /// Starts it, unless that has been done.
    void launch();
    /// Launches it, and returns whether it ended in time. `attend` is called every `interval` meanwhile, and
    /// may change the deadline. Throws Stopped.
    bool await(QDeadlineTimer deadline, const std::stop_token& stop,
               const std::function<void(QDeadlineTimer&)>& attend = {},
               std::chrono::microseconds interval = std::chrono::milliseconds(10));
    bool succeeded() const { return error() != FailedToStart && exitStatus() == NormalExit && exitCode() == 0; }

    /// Signals the process to end, and gives it a moment to flush its output.
    void interrupt();
    void endGroup();

private:
    bool m_isLaunched = false;
    qint64 m_group = 0;
};

} // namespace rlab
