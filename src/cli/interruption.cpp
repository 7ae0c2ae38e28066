#include "cli/interruption.h"

#include <QScopeGuard>
#include <QSemaphore>

#include <atomic>
#include <csignal>
#include <thread>

namespace rlab {
namespace {

std::atomic<int> interruption = 0;

void handleInterruptions(void (*handler)(int))
{
    // A signal that was ignored from the start, as under nohup, stays ignored.
    const auto handle = [handler](int signal) {
        if (std::signal(signal, SIG_IGN) != SIG_IGN)
            std::signal(signal, handler);
    };
    handle(SIGINT);
    handle(SIGTERM);
#ifdef SIGHUP
    handle(SIGHUP);
#endif
}

void noteInterruption(int signal)
{
    interruption = signal;
}

} // namespace

void untilInterrupted(const std::function<void(const std::stop_token&)>& work)
{
    handleInterruptions(noteInterruption);
    const auto restore = qScopeGuard([] {
        handleInterruptions(SIG_DFL);
        if (interruption != 0)
            std::raise(interruption);
    });
    std::stop_source stop;
    QSemaphore done;
    const std::jthread watcher([&] {
        while (!done.tryAcquire(1, 20)) {
            if (interruption != 0)
                stop.request_stop();
        }
    });
    const QSemaphoreReleaser release(done);
    work(stop.get_token());
}

InterruptionWatch::InterruptionWatch(const std::function<void()>& react, int milliseconds)
{
    handleInterruptions(noteInterruption);
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    m_poll.callOnTimeout([this, react] {
        if (!hasHappened())
            return;
        m_poll.stop();
        react();
    });
    m_poll.start(milliseconds);
}

bool InterruptionWatch::hasHappened()
{
    return interruption != 0;
}

} // namespace rlab
