#pragma once

#include <QPointer>
#include <QTimer>
#include <QWidget>

class QScreen;

namespace rlab {

/// Takes a window to the full screen and back. A window manager answers late, and Qt takes each answer for the
/// present state, so quick changes would leave the two at odds. Hence a change waits until the last has
/// settled, and is then checked.
class FullScreen : public QObject {
    Q_OBJECT

public:
    explicit FullScreen(QWidget& window);

    /// Null for an ordinary window.
    void setScreen(QScreen* screen);
    /// As QWidget::saveGeometry() gives it, of the window when it is an ordinary one.
    QByteArray ordinaryGeometry() const;
    bool isIdle() const { return !m_settling.isActive(); }

private:
    void processPending();
    void apply();

    QWidget& m_window;
    QPointer<QScreen> m_wanted;
    bool m_isApplied = true;
    int m_retriesLeft = 0;
    /// The window as it was before. Empty once it is that way again.
    QByteArray m_geometry;
    QSize m_minimumSize;
    QTimer m_settling;
};

} // namespace rlab
