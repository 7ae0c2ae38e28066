#include "window/window_host.h"

#include "language/language.h"
#include "window/classroom.h"

namespace rlab {

WindowHost::WindowHost(QSettings& settings, QString recoveryFolder)
    : m_settings(settings), m_recoveryFolder(std::move(recoveryFolder))
{
    makeWindow();
    m_window->recoverWork();
}

void WindowHost::makeWindow()
{
    m_window = std::make_unique<MainWindow>(m_settings, m_recoveryFolder);
    connect(m_window.get(), &MainWindow::languageChosen, this, &WindowHost::changeLanguage,
            Qt::QueuedConnection);
}

void WindowHost::changeLanguage(const QString& code)
{
    const std::function<void(MainWindow&)> takeOver = m_window->handOver();
    // Its workers must have ended before the locale changes, and the program must not end with it.
    m_window->setAttribute(Qt::WA_QuitOnClose, false);
    m_window.reset();
    installLanguage(code);
    makeWindow();
    takeOver(*m_window);
    m_window->show();
}

} // namespace rlab
