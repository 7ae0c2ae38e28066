#include "ui/teaching/present/full_screen.h"

#include <QScreen>

namespace rlab {

FullScreen::FullScreen(QWidget& window) : m_window(window)
{
    m_retryTimer.setSingleShot(true);
    m_retryTimer.setInterval(300);
    connect(&m_retryTimer, &QTimer::timeout, this, &FullScreen::processPending);
}

void FullScreen::setScreen(QScreen* screen)
{
    if (m_geometry.isEmpty()) {
        m_window.setWindowState(m_window.windowState() & ~Qt::WindowFullScreen);
        m_geometry = m_window.saveGeometry();
        m_minimumSize = m_window.minimumSize();
    }
    m_wanted = screen;
    m_isApplied = false;
    m_retriesLeft = 3;
    if (isIdle())
        processPending();
}

QByteArray FullScreen::ordinaryGeometry() const
{
    return m_geometry.isEmpty() ? m_window.saveGeometry() : m_geometry;
}

void FullScreen::processPending()
{
    const bool isStateMismatched = m_window.isFullScreen() != !m_wanted.isNull();
    if (!std::exchange(m_isApplied, true) || (isStateMismatched && m_retriesLeft-- > 0)) {
        apply();
        m_retryTimer.start();
    } else if (!m_wanted) {
        m_geometry.clear();
    }
}

void FullScreen::apply()
{
    if (!m_wanted) {
        m_window.showNormal();
        m_window.setMinimumSize(m_minimumSize);
        m_window.restoreGeometry(m_geometry);
        return;
    }
    m_window.setMinimumSize(1, 1);
    if (m_window.isFullScreen() && m_window.geometry() == m_wanted->geometry())
        return;
    // A window manager does not move a maximised window to another screen.
    m_window.setWindowState(Qt::WindowNoState);
    m_window.setScreen(m_wanted);
    m_window.setGeometry(m_wanted->geometry());
    m_window.showFullScreen();
    m_window.activateWindow();
}

} // namespace rlab
