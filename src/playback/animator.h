#pragma once

#include "trace/motion.h"

#include <QElapsedTimer>
#include <QVariantAnimation>

namespace rlab {

/// Turns a series of snapshots into motion. A new snapshot ends the motion under way at once, so the display is
/// never more than one motion behind the controls.
class Animator : public QObject {
    Q_OBJECT

public:
    Animator();

    const Motion& motion() const { return m_motion; }
    bool isMoving() const { return m_clock.state() == QAbstractAnimation::Running; }

    /// Takes at most `milliseconds`, and less while snapshots come in quick succession. With 0 there is no
    /// animation, and the motion's `from` is `snapshot` too.
    void moveTo(const SnapshotPtr& snapshot, int milliseconds);

signals:
    void advanced();

private:
    Motion m_motion;
    QVariantAnimation m_clock;
    QElapsedTimer m_sinceLastSnapshot;
};

} // namespace rlab
