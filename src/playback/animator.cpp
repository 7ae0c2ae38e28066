#include "playback/animator.h"

namespace rlab {

Animator::Animator()
{
    m_clock.setStartValue(0.0);
    m_clock.setEndValue(1.0);
    connect(&m_clock, &QVariantAnimation::valueChanged, this, [this](const QVariant& fraction) {
        if (!isMoving())
            return;
        m_motion.fraction = fraction.toDouble();
        emit advanced();
    });
    connect(&m_clock, &QVariantAnimation::finished, this, [this] {
        // Releases the previous run after a change of options.
        if (!m_motion.withinOneRun())
            m_motion = Motion::still(m_motion.to);
        emit advanced();
    });
}

void Animator::moveTo(const SnapshotPtr& snapshot, int milliseconds)
{
    constexpr int shortestVisible = 40;
    const SnapshotPtr previous = milliseconds > 0 ? m_motion.to : nullptr;
    if (isMoving())
        milliseconds = std::min(milliseconds, static_cast<int>(m_sinceLastSnapshot.elapsed()));
    m_sinceLastSnapshot.start();
    m_clock.stop();

    if (previous && milliseconds >= shortestVisible) {
        m_motion = {previous, snapshot, 0};
        m_clock.setDuration(milliseconds);
        m_clock.start();
    } else {
        m_motion = {previous && previous->run() == snapshot->run() ? previous : snapshot, snapshot, 1};
    }
}

} // namespace rlab
