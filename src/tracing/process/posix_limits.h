#pragma once

#include <QtGlobal>

namespace rlab {

/// The resources used by a program and all its descendants, as far as the system reports them.
struct ProcessUsage {
    /// Memory in use. Memory that is only reserved, like most of a thread's stack, does not count.
    qint64 bytes = 0;
    /// Counted up to one past the limit.
    int processes = 0;

    static ProcessUsage of(qint64 processId);
};

/// Call it in a new process, just before exec. It sets the limits that the system can enforce, and forbids
/// sending signals to the application.
void limitThisProcess();

} // namespace rlab
