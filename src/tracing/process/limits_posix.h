#pragma once

#include "tracing/process/subprocess.h"

namespace rlab {

ProcessUsage usageOfProcess(qint64 processId);

/// Call it in a new process, just before exec. It sets the limits that the system can enforce, and forbids
/// sending signals to the application.
void limitThisProcess(qint64 maxFileBytes);

/// Ends the processes that a program has started and that have left its process group. They are known by a
/// variable that they inherit.
class Stragglers {
public:
    /// Adds that variable to the environment that the program is to get.
    explicit Stragglers(QProcessEnvironment& environment);
    ~Stragglers();
    Q_DISABLE_COPY_MOVE(Stragglers)

private:
    QByteArray m_mark;
};

} // namespace rlab
