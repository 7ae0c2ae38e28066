#include "window/window_preferences.h"

#include "ui_main_window.h"
#include "window/present/presenter.h"
#include "window/window_parts.h"

#include <QScreen>
#include <QStyle>

namespace rlab {
namespace {

/// In the order of Preferences::closablePanes().
QList<QAction*> paneSwitches(const Ui::MainWindow& ui)
{
    return {ui.actionTree, ui.actionCode, ui.actionCounters, ui.actionTabs};
}

QList<QSplitter*> splittersOf(const Ui::MainWindow& ui)
{
    return {ui.columns, ui.mainColumn, ui.sideColumn};
}

} // namespace

void applyPreferences(const Preferences& preferences, WindowParts& parts, Presenter& presenter)
{
    const Ui::MainWindow& ui = parts.ui;
    QWidget& window = parts.window;
    const bool isRestored = window.restoreGeometry(preferences.geometry);
    // Only presenting has a way out of the full screen, so the window never starts in it.
    const bool wasFullScreen = window.isFullScreen();
    if (wasFullScreen)
        window.setWindowState(Qt::WindowNoState);
    if (!isRestored || wasFullScreen) {
        const QSize frame(8, window.style()->pixelMetric(QStyle::PM_TitleBarHeight) + 12);
        window.resize(QSize(1400, 860).boundedTo(window.screen()->availableSize() - frame));
    }

    ui.columns->setSizes({640, 360});
    ui.mainColumn->setSizes({690, 310});
    ui.sideColumn->setSizes({600, 400});
    for (QSplitter* splitter : splittersOf(ui))
        splitter->restoreState(preferences.splitters.value(splitter->objectName()));
    for (int page = 0; page < ui.panes->count(); ++page) {
        if (ui.panes->widget(page)->objectName() == preferences.pane)
            ui.panes->setCurrentIndex(page);
    }
    for (int pane = 0; pane < paneSwitches(ui).size(); ++pane)
        paneSwitches(ui)[pane]->setChecked(
            !preferences.closedPanes.contains(Preferences::closablePanes()[pane]));

    ui.actionAnimate->setChecked(preferences.animates);
    parts.transport.setStepsPerSecond(preferences.stepsPerSecond);
    parts.transport.setStepSize(preferences.stepSize);
    presenter.setScreenName(preferences.screen);

    const Lesson* remembered = lessonWithId(preferences.lesson);
    parts.desks.show(remembered ? parts.desks.of(*remembered) : *parts.desks.all().front());
    parts.appearance.setKind(preferences.theme);
    parts.appearance.setZoom(preferences.zoom);
}

Preferences gatherPreferences(WindowParts& parts, Presenter& presenter)
{
    const Ui::MainWindow& ui = parts.ui;
    Preferences preferences;
    preferences.geometry = presenter.windowGeometry();
    presenter.leave();
    parts.layout.restoreOwnView();
    parts.layout.restoreOwnColumns();

    for (const QSplitter* splitter : splittersOf(ui))
        preferences.splitters.insert(splitter->objectName(), splitter->saveState());
    for (int pane = 0; pane < paneSwitches(ui).size(); ++pane) {
        if (!paneSwitches(ui)[pane]->isChecked())
            preferences.closedPanes << Preferences::closablePanes()[pane];
    }
    preferences.pane = ui.panes->currentWidget()->objectName();
    preferences.lesson = parts.player().lesson().id();
    preferences.theme = parts.appearance.kind();
    preferences.zoom = parts.appearance.zoom();
    preferences.animates = ui.actionAnimate->isChecked();
    preferences.screen = presenter.screenName();
    preferences.stepsPerSecond = parts.transport.stepsPerSecond();
    preferences.stepSize = parts.transport.stepSize();
    return preferences;
}

} // namespace rlab
