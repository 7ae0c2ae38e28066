#include "ui/window/window_host.h"

#include "ui/widgets/dialogs.h"
#include "ui/window/file_menu.h"
#include "ui/window/preferences.h"

#include <QFileOpenEvent>

namespace rlab {

WindowHost::WindowHost(QSettings& settings, const QString& recoveryFolder)
    : m_settings(settings), m_session(lessonDefinitions(), recoveryFolder)
{
    const Preferences preferences = Preferences::read(settings);
    if (const Lesson* remembered = lessonWithId(preferences.lesson);
        remembered && remembered != comparisonEntry().lesson.get())
        m_session.lessons.setCurrent(m_session.lessons.of(*remembered));
    m_session.view.setTab(preferences.tab);
    m_session.view.setView({preferences.panes, {}});

    const QStringList recovered = m_session.recoverWork();
    makeWindow();
    QCoreApplication::instance()->installEventFilter(this);
    if (!recovered.isEmpty())
        m_window->notice().showUntilDismissed(recoveredMessage(recovered));
}

/// macOS sends this event, and no argument, for a file that is opened in Finder or dropped on the Dock.
bool WindowHost::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::FileOpen)
        return false;
    m_window->openFiles({static_cast<QFileOpenEvent*>(event)->file()});
    return true;
}

void WindowHost::makeWindow()
{
    m_window = std::make_unique<MainWindow>(m_session, m_settings);
    connect(m_window.get(), &MainWindow::languageChosen, this, &WindowHost::changeLanguage,
            Qt::QueuedConnection);
}

void WindowHost::changeLanguage(const QString& code, CodeLanguage listing)
{
    m_window->savePreferences();
    m_window->setAttribute(Qt::WA_QuitOnClose, false);
    const std::shared_ptr<const MarkedClass> marks = m_window->fileMenu().marks();
    m_window.reset();
    m_session.changeLanguage(code, listing);
    makeWindow();
    m_window->show();
    if (marks)
        m_window->fileMenu().setMarks(*marks);
    m_window->savePreferences();
}

} // namespace rlab
