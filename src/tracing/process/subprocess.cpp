#include "tracing/process/subprocess.h"

#include <QThread>

#ifdef Q_OS_UNIX
#include <csignal>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include "core/logging.h"
#include <sys/prctl.h>
#endif

namespace rlab {

Subprocess::Subprocess(const QStringList& command, const QProcessEnvironment& environment,
                       [[maybe_unused]] const std::function<void()>& inChild)
{
    setProgram(command.first());
    setArguments(command.sliced(1));
    setProcessEnvironment(environment);
    setStandardInputFile(nullDevice());
#ifdef Q_OS_UNIX
    setChildProcessModifier([inChild] {
        setsid();
        // The child would inherit the signals that this process ignores.
        std::signal(SIGXFSZ, SIG_DFL);
        std::signal(SIGPIPE, SIG_DFL);
#ifdef Q_OS_LINUX
        prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
        inChild();
    });
#endif
}

Subprocess::~Subprocess()
{
    endGroup();
}

void Subprocess::launch()
{
    if (std::exchange(m_isLaunched, true))
        return;
    qCDebug(lcTracing) << "starting" << program() << arguments();
    start();
    if (waitForStarted())
        m_group = processId();
}

bool Subprocess::await(QDeadlineTimer deadline, const std::stop_token& stop,
                       const std::function<void(QDeadlineTimer&)>& attend, std::chrono::microseconds interval)
{
    launch();
    const auto milliseconds = static_cast<int>(interval.count() / 1000);
    while (state() != NotRunning && !waitForFinished(milliseconds)) {
        if (stop.stop_requested())
            throw Stopped();
        if (attend)
            attend(deadline);
        QThread::usleep(interval.count() % 1000);
        if (deadline.hasExpired())
            return false;
    }
    return true;
}

void Subprocess::interrupt()
{
#ifdef Q_OS_UNIX
    if (state() == Running)
        ::kill(static_cast<pid_t>(m_group), SIGXCPU);
#endif
    waitForFinished(200);
}

void Subprocess::endGroup()
{
#ifdef Q_OS_UNIX
    if (m_group > 0)
        ::kill(-static_cast<pid_t>(std::exchange(m_group, 0)), SIGKILL);
#endif
    kill();
    waitForFinished();
}

} // namespace rlab
