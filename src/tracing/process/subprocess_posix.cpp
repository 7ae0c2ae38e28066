#include "tracing/process/subprocess.h"

#include "tracing/process/limits_posix.h"

#include <QThread>

#include <csignal>
#include <fcntl.h>
#include <unistd.h>
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace rlab {
namespace {

/// Runs in the new process.
void confineThisProcess(const Subprocess::Confinement& confinement)
{
    if (confinement.input)
        dup2(confinement.input->handle(), STDIN_FILENO);
    dup2(confinement.output->handle(), STDOUT_FILENO);
    dup2(confinement.errors->handle(), STDERR_FILENO);
    if (confinement.shared)
        fcntl(confinement.shared->handle(), F_SETFD, 0);
    limitThisProcess(confinement.maxFileBytes);
}

} // namespace

struct Subprocess::Group {
    pid_t id = 0;
    std::unique_ptr<Stragglers> stragglers;
};

void Subprocess::startInGroup()
{
    m_group = std::make_shared<Group>();
    if (m_confinement) {
        QProcessEnvironment environment = processEnvironment();
        m_group->stragglers = std::make_unique<Stragglers>(environment);
        setProcessEnvironment(environment);
    }
    setChildProcessModifier([this] {
        setsid();
        // The child would inherit the signals that this process ignores.
        std::signal(SIGXFSZ, SIG_DFL);
        std::signal(SIGPIPE, SIG_DFL);
#ifdef Q_OS_LINUX
        prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
        if (m_confinement)
            confineThisProcess(*m_confinement);
    });
    start();
    if (waitForStarted())
        m_group->id = static_cast<pid_t>(processId());
}

void Subprocess::killGroup()
{
    if (m_group->id > 0)
        ::kill(-m_group->id, SIGKILL);
}

ProcessUsage Subprocess::usage() const
{
    return usageOfProcess(processId());
}

void Subprocess::interrupt()
{
    if (state() == Running)
        ::kill(m_group->id, SIGXCPU);
    waitForFinished(200);
}

void Subprocess::pause(std::chrono::microseconds time)
{
    QThread::usleep(time.count());
}

} // namespace rlab
