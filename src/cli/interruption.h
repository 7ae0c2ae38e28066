#pragma once

#include <QTimer>

namespace rlab {

/// Turns the signals that would end the program into a call on the event loop, or into a failed
/// write, so that no partial file is left behind.
class InterruptionWatch {
public:
    /// `react` is called once.
    explicit InterruptionWatch(const std::function<void()>& react);

    static bool hasHappened();

private:
    QTimer m_poll;
};

} // namespace rlab
