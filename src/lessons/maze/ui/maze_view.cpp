#include "lessons/maze/ui/maze_view.h"

#include <QtMath>

namespace rlab {

QRect MazeView::visibleCells() const
{
    const QPointF first = (window.topLeft() - origin) / cell;
    const QPointF last = (window.bottomRight() - origin) / cell;
    return QRect(QPoint(qFloor(first.x()), qFloor(first.y())), QPoint(qFloor(last.x()), qFloor(last.y()))) &
           QRect(0, 0, maze().columns(), maze().rows());
}

bool MazeView::showsWall(QPoint spot, Heading side) const
{
    const auto hasAsked = [this](QPoint from, Heading towards) {
        return run->results().askedAt[maze().indexOf(from)][static_cast<int>(towards)] <= step;
    };
    if (maze().isOpen(spot, side))
        return false;
    return !hasFog() || hasAsked(spot, side) || hasAsked(ahead(spot, side), turned(side, 2));
}

QColor pathColor(const Theme& theme)
{
    return theme.depthColor(1);
}

QColor wallColor(const Theme& theme)
{
    return theme.isDark() ? theme.muted : mix(theme.ink, theme.muted, 0.3);
}

QColor groundColor(Ground ground, int highlightDepth, const Theme& theme)
{
    switch (ground) {
    case Ground::Wall: return theme.isDark() ? theme.faint : mix(theme.ink, theme.muted, 0.7);
    case Ground::OnPath: return theme.tint(pathColor(theme));
    case Ground::GivenUp: return mix(theme.card, theme.faint, 0.2);
    case Ground::WayBack: return mix(theme.card, theme.treasure, 0.22);
    case Ground::Highlighted: return mix(theme.card, theme.depthColor(highlightDepth), 0.36);
    case Ground::Fog: return theme.isDark() ? theme.window : mix(theme.card, theme.faint, 0.55);
    default: return theme.card;
    }
}

} // namespace rlab
