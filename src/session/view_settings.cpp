#include "session/view_settings.h"

#include <algorithm>

namespace rlab {

void ViewSettings::setView(const View& view)
{
    if (const auto* tab = std::ranges::find_first_of(tabbedPanes, view.panes); tab != tabbedPanes.end())
        m_tab = *tab;
    if (std::exchange(m_view, view) != view)
        emit changed();
}

void ViewSettings::setPaneShown(PaneKind pane, bool shown)
{
    View view = m_view;
    view.panes.erase(std::ranges::count(tabbedPanes, pane) > 0 ? m_tab : pane);
    if (shown)
        view.panes.insert(pane);
    setView(view);
}

void ViewSettings::setTab(PaneKind pane)
{
    if (showsTabs())
        setPaneShown(pane, true);
    else if (std::exchange(m_tab, pane) != pane)
        emit changed();
}

void ViewSettings::setHidden(HiddenElement element, bool hidden)
{
    View view = m_view;
    view.hidden.erase(element);
    if (hidden)
        view.hidden.insert(element);
    setView(view);
}

void ViewSettings::setLectureView(const View& view)
{
    m_ownView = ownView();
    setView(view);
}

PaneKind ViewSettings::ownTab() const
{
    const View own = ownView();
    const auto* tab = std::ranges::find_first_of(tabbedPanes, own.panes);
    return tab == tabbedPanes.end() ? m_tab : *tab;
}

void ViewSettings::restoreOwnView()
{
    if (const std::optional<View> own = std::exchange(m_ownView, std::nullopt))
        setView(*own);
}

} // namespace rlab
