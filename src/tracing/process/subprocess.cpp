#include "tracing/process/subprocess.h"

#include "core/logging.h"

namespace rlab {

Subprocess::Subprocess(const QStringList& command, const QProcessEnvironment& environment,
                       std::optional<Confinement> confinement)
    : m_confinement(confinement)
{
    setProgram(command.first());
    setArguments(command.sliced(1));
    setProcessEnvironment(environment);
    setStandardInputFile(nullDevice());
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
    startInGroup();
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
        pause(interval % 1000);
        if (deadline.hasExpired())
            return false;
    }
    return true;
}

void Subprocess::endGroup()
{
    if (m_group)
        killGroup();
    m_group.reset();
    kill();
    waitForFinished();
}

} // namespace rlab
