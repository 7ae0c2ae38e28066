#include "ui/window/view_menu.h"

#include "ui/run_view/run_view.h"
#include "ui_present_menu.h"
#include "ui_view_menu.h"

namespace rlab {

ViewMenu::ViewMenu(ViewSettings& settings, RunView& view, const Ui::ViewMenu& viewMenu,
                   const Ui::PresentMenu& presentMenu)
    : m_settings(settings),
      m_paneActions{{PaneKind::Counters, viewMenu.actionCounters},
                    {PaneKind::Code, viewMenu.actionCode},
                    {PaneKind::Tree, viewMenu.actionTree}},
      m_elementActions{{HiddenElement::Code, presentMenu.actionCodeLines},
                       {HiddenElement::Future, presentMenu.actionFuture},
                       {HiddenElement::Totals, presentMenu.actionTotals}},
      m_tabsAction(viewMenu.actionTabs)
{
    for (const PaneKind pane : m_paneActions.keys())
        connect(m_paneActions[pane], &QAction::triggered, this,
                [this, pane](bool on) { m_settings.setPaneShown(pane, on); });
    for (const HiddenElement element : m_elementActions.keys())
        connect(m_elementActions[element], &QAction::triggered, this,
                [this, element](bool on) { m_settings.setHidden(element, !on); });
    const QList<QAction*> tabActions{viewMenu.actionShowStack, viewMenu.actionShowOutput,
                                     viewMenu.actionShowGrowth};
    for (int tab = 0; tab < tabActions.size(); ++tab)
        connect(tabActions[tab], &QAction::triggered, this,
                [this, tab] { m_settings.setPaneShown(ViewSettings::tabbedPanes.at(tab), true); });
    connect(m_tabsAction, &QAction::triggered, this,
            [this](bool on) { m_settings.setPaneShown(m_settings.tab(), on); });
    connect(viewMenu.actionTree, &QAction::triggered, &view, &RunView::explainMissingTree);

    viewMenu.stageMenu->addActions(view.stageActions());
    viewMenu.treeMenu->addActions(view.treeActions());
    view.setFutureCallsAction(presentMenu.actionFuture);

    connect(&settings, &ViewSettings::changed, this, &ViewMenu::showSettings);
    showSettings();
}

void ViewMenu::showSettings()
{
    for (const auto [pane, action] : m_paneActions.asKeyValueRange())
        action->setChecked(m_settings.view().panes.contains(pane));
    for (const auto [element, action] : m_elementActions.asKeyValueRange())
        action->setChecked(!m_settings.view().hidden.contains(element));
    m_tabsAction->setChecked(m_settings.showsTabs());
}

} // namespace rlab
