#include "ui/teaching/present/presenter.h"

#include "ui/teaching/present/blackout.h"
#include "ui/teaching/present/lecture_navigator.h"
#include "ui/window/window_parts.h"
#include "ui_present_menu.h"

#include "ui/panes/title_strip.h"
#include <QActionGroup>
#include <QScreen>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// Returns a screen that does not overlap `screen`, or null. A mirrored screen overlaps the one that it
/// mirrors.
QScreen* screenApartFrom(const QScreen* screen)
{
    const QList<QScreen*> screens = QGuiApplication::screens();
    const auto found = std::ranges::find_if(
        screens, [screen](const QScreen* other) { return !other->geometry().intersects(screen->geometry()); });
    return found == screens.end() ? nullptr : *found;
}

} // namespace

Presenter::Presenter(WindowParts& parts, const Ui::PresentMenu& menu, TitleStrip& titleStrip,
                     const LectureNavigator& navigator)
    : m_parts(parts),
      m_menu(menu),
      m_titleStrip(titleStrip),
      m_navigator(navigator),
      m_blackout(new Blackout(&parts.window)),
      m_notes(navigator),
      m_fullScreen(parts.window)
{
    m_menu.actionPresent->setShortcuts({Qt::Key_F5, Qt::SHIFT | Qt::Key_F5});
    m_menu.actionBlank->setShortcuts({Qt::Key_B, Qt::Key_Period});
    connect(m_menu.actionPresent, &QAction::triggered, this, &Presenter::enter);
    connect(m_menu.actionLeave, &QAction::triggered, this, &Presenter::leave);
    connect(m_menu.actionBlank, &QAction::triggered, this, [this] {
        m_parts.player().setPlaying(false);
        m_blackout->cover();
    });
    connect(m_menu.screenMenu, &QMenu::aboutToShow, this, &Presenter::fillScreenMenu);
    connect(&navigator, &LectureNavigator::changed, this, &Presenter::showTitle);
    connect(&parts.appearance, &Appearance::changed, this, [this] {
        m_titleStrip.setTheme(m_parts.appearance.panesTheme());
        m_notes.setTheme(m_parts.appearance.kind());
    });
    // The notes must not move to the projector when a screen is unplugged.
    connect(qGuiApp, &QGuiApplication::screenRemoved, &m_notes, &QWidget::hide);
    for (const auto signal : {&QGuiApplication::screenAdded, &QGuiApplication::screenRemoved})
        connect(qGuiApp, signal, this, &Presenter::placeWindows, Qt::QueuedConnection);
}

void Presenter::enter()
{
    if (m_isPresenting)
        return;
    m_notes.restartClock();
    setPresenting(true);
    placeWindows();
}

void Presenter::leave()
{
    if (!m_isPresenting)
        return;
    m_notes.hide();
    m_blackout->lift();
    m_fullScreen.setScreen(nullptr);
    setPresenting(false);
}

QByteArray Presenter::windowGeometry() const
{
    return m_fullScreen.ordinaryGeometry();
}

void Presenter::setPresenting(bool presenting)
{
    m_isPresenting = presenting;
    m_parts.window.setFocus();
    m_parts.notice.dismiss();
    m_menu.actionLeave->setVisible(presenting);
    m_menu.actionBlank->setVisible(presenting);
    m_parts.runView.setPresenting(presenting);
    m_parts.appearance.setPresenting(presenting);
    emit presentingChanged(presenting);
    showTitle();
}

/// By default prefers a secondary screen, because the primary one is usually the laptop's own.
QScreen* Presenter::projector() const
{
    for (QScreen* screen : QGuiApplication::screens()) {
        if (!m_screenName.isEmpty() && screen->name() == m_screenName)
            return screen;
    }
    QScreen* other = screenApartFrom(QGuiApplication::primaryScreen());
    return other ? other : QGuiApplication::primaryScreen();
}

void Presenter::fillScreenMenu()
{
    QMenu* menu = m_menu.screenMenu;
    menu->clear();
    for (const QScreen* screen : QGuiApplication::screens()) {
        const QString text =
            tr("%1, %2 × %3").arg(screen->name()).arg(screen->size().width()).arg(screen->size().height());
        QAction* action = menu->addAction(text, this, [this, name = screen->name()] { setScreenName(name); });
        action->setCheckable(true);
        action->setChecked(screen == projector());
    }
}

void Presenter::placeWindows()
{
    if (!m_isPresenting)
        return;
    QScreen* screen = projector();
    m_fullScreen.setScreen(screen);

    if (QScreen* own = screenApartFrom(screen); own && m_navigator.stop())
        m_notes.showOn(own);
    else
        m_notes.hide();
    m_parts.window.activateWindow();
}

void Presenter::showTitle()
{
    const bool isOnStop = m_navigator.isOnStopsRun();
    const QString leaving = tr("Esc leaves");
    m_titleStrip.setText(isOnStop ? m_navigator.stop().value_or(Stop()).title
                                  : m_parts.player().lesson().title(),
                         isOnStop ? m_navigator.place() + u" · "_s + leaving : leaving);
}

} // namespace rlab
