#pragma once

#include "session/view_settings.h"

#include <QMap>

class QAction;

namespace Ui {
class PresentMenu;
class ViewMenu;
} // namespace Ui

namespace rlab {

class RunView;

/// Keeps the menu entries for panes and hidden elements in sync with the ViewSettings.
class ViewMenu : public QObject {
    Q_OBJECT

public:
    ViewMenu(ViewSettings& settings, RunView& view, const Ui::ViewMenu& viewMenu,
             const Ui::PresentMenu& presentMenu);

private:
    void showSettings();

    ViewSettings& m_settings;
    // Each is checked while its pane or element is shown.
    QMap<PaneKind, QAction*> m_paneActions;
    QMap<HiddenElement, QAction*> m_elementActions;
    QAction* m_tabsAction;
};

} // namespace rlab
