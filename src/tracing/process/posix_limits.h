#pragma once

#include <QProcessEnvironment>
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
