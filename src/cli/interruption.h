#pragma once

#include <QTimer>

#include <stop_token>

namespace rlab {

/// Turns the signals that would end the program into a call on the event loop, or into a failed
/// write, so that no partial file is left behind.
class InterruptionWatch {
public:
    /// `react` is called once, within about `milliseconds`.
    explicit InterruptionWatch(const std::function<void()>& react, int milliseconds = 20);

    static bool hasHappened();

private:
    QTimer m_poll;
};

/// Runs `work`. A signal requests it to stop, and has its usual effect once `work` has returned.
void untilInterrupted(const std::function<void(const std::stop_token&)>& work);

} // namespace rlab
