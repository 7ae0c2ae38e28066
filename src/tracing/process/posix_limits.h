#pragma once

#include <QtGlobal>

namespace rlab {

/// What a program and all the processes beneath it take, as far as the system tells.
struct ProcessUsage {
    /// Memory that is in use, and not merely reserved, as most of a thread's stack is.
    qint64 bytes = 0;
    /// Counted up to one past the limit.
    int processes = 0;

    static ProcessUsage of(qint64 processId);
};

/// Call it in a new process, just before it becomes the program. It sets the limits that the system can keep
/// by itself, and forbids sending signals to the application.
void limitThisProcess();

} // namespace rlab
