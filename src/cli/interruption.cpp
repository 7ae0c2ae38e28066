#include "cli/interruption.h"

#include <csignal>

namespace rlab {
namespace {

volatile std::sig_atomic_t interrupted = 0;

} // namespace

InterruptionWatch::InterruptionWatch(const std::function<void()>& react)
{
    const auto note = [](int) { interrupted = 1; };
    std::signal(SIGINT, note);
    std::signal(SIGTERM, note);
#ifdef Q_OS_UNIX
    std::signal(SIGHUP, note);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    m_poll.callOnTimeout([this, react] {
        if (!hasHappened())
            return;
        m_poll.stop();
        react();
    });
    m_poll.start(20);
}

bool InterruptionWatch::hasHappened()
{
    return interrupted != 0;
}

} // namespace rlab
