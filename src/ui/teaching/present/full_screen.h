#pragma once

#include <QPointer>
#include <QTimer>
#include <QWidget>

class QScreen;

namespace rlab {

/// Switches a window to full screen and back. The window manager replies late, and Qt treats each reply as the
/// current state, so the two could disagree after quick changes. Each change therefore waits for the previous
/// one, and is checked afterwards.
class FullScreen : public QObject {
    Q_OBJECT

public:
    explicit FullScreen(QWidget& window);

    /// Pass null to leave full screen.
    void setScreen(QScreen* screen);
    /// Returns the window's QWidget::saveGeometry() from when it is not in full screen.
    QByteArray ordinaryGeometry() const;
    bool isIdle() const { return !m_retryTimer.isActive(); }

private:
    void processPending();
    void apply();

    QWidget& m_window;
    QPointer<QScreen> m_wanted;
    bool m_isApplied = true;
    int m_retriesLeft = 0;
    /// The geometry before full screen. Empty once it has been restored.
    QByteArray m_geometry;
    QSize m_minimumSize;
    QTimer m_retryTimer;
};

} // namespace rlab
