#pragma once

#include "core/stopped.h"
#include "tracing/process/memory_file.h"

#include <QDeadlineTimer>
#include <QProcess>

#include <memory>
#include <optional>
#include <stop_token>

namespace rlab {

/// The resources used by a program and all its descendants, as far as the system reports them.
struct ProcessUsage {
    /// Memory in use. Memory that is only reserved, like most of a thread's stack, does not count.
    qint64 bytes = 0;
    /// Counted at least up to one past the limit.
    int processes = 0;
    /// Set only where the system cannot limit the size of a file itself.
    bool hasWrittenTooMuch = false;
};

/// A process in a group of its own, so that whatever it starts ends along with it. On Windows, the group is a
/// job object.
class Subprocess : public QProcess {
public:
    /// What a student's program is started with. It also gets the limits that the system can enforce.
    struct Confinement {
        /// If not set, the input is as QProcess has it.
        const MemoryFile* input = nullptr;
        const MemoryFile* output = nullptr;
        const MemoryFile* errors = nullptr;
        /// A further file that it must be able to use, if set.
        const MemoryFile* shared = nullptr;
        qint64 maxFileBytes = 0;
    };

    Subprocess(const QStringList& command, const QProcessEnvironment& environment,
               std::optional<Confinement> confinement = {});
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

    /// Its standard error so far, with the same line ends on every system.
    QByteArray errorText() { return readAllStandardError().replace("\r\n", "\n"); }
    void endGroup();

    // Each operating system has its own implementation of these, and of the private functions.

    ProcessUsage usage() const;
    /// Signals the process to end, and gives it a moment to flush its output.
    void interrupt();

private:
    void startInGroup();
    void killGroup();
    /// Sleeps for less than a millisecond.
    static void pause(std::chrono::microseconds time);

    std::optional<Confinement> m_confinement;
    bool m_isLaunched = false;
    /// Defined by each operating system.
    struct Group;
    std::shared_ptr<Group> m_group;
};

} // namespace rlab
