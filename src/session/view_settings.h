#pragma once

#include "trace/view.h"

#include <QObject>

#include <array>
#include <optional>

namespace rlab {

/// Which panes are switched on and what they hide, as the user or a lecture's stop has chosen.
class ViewSettings : public QObject {
    Q_OBJECT

public:
    /// These panes share one place, in the order of their tabs.
    static constexpr std::array tabbedPanes{PaneKind::Stack, PaneKind::Output, PaneKind::Growth};

    const View& view() const { return m_view; }
    /// The pane that has the shared place, or would have it if the tabs were switched on.
    PaneKind tab() const { return m_tab; }
    bool showsTabs() const { return m_view.panes.contains(m_tab); }

    /// A tabbed pane that is shown takes the place of the other two.
    void setPaneShown(PaneKind pane, bool shown);
    /// Leaves the tabs switched on or off as they are.
    void setTab(PaneKind pane);
    void setHidden(HiddenElement element, bool hidden);

    void setView(const View& view);

    /// Replaces the view until restoreOwnView().
    void setLectureView(const View& view);
    bool hasLectureView() const { return m_ownView.has_value(); }
    View ownView() const { return m_ownView.value_or(m_view); }
    /// The tabbed pane of ownView(), or else tab().
    PaneKind ownTab() const;
    void restoreOwnView();

signals:
    void changed();

private:
    View m_view{{PaneKind::Stage, PaneKind::Code, PaneKind::Stack, PaneKind::Tree, PaneKind::Counters}, {}};
    PaneKind m_tab = PaneKind::Stack;
    std::optional<View> m_ownView;
};

} // namespace rlab
