#pragma once

#include "lessons/maze/model/maze_run.h"
#include "ui/theme/theme.h"

#include <QRectF>

namespace rlab {

/// The state of a spot in the search.
enum class Ground { Wall, Untouched, OnPath, GivenUp, WayBack, Highlighted, Fog };

/// A maze at one step, seen through one viewport. The detailed drawing and the overview both read only this.
struct MazeView {
    const MazeRun* run = nullptr;
    int step = 0;
    /// The spots first marked between these steps belong to one call, and have the colour of its depth.
    int highlightFrom = 0;
    int highlightTo = 0;
    int highlightDepth = 0;

    /// While the maze is being edited, all of it is visible.
    bool isEdited = false;

    QRectF window;
    /// The top left corner of cell (0, 0).
    QPointF origin;
    qreal cell = 1;

    bool operator==(const MazeView&) const = default;

    const Maze& maze() const { return run->maze(); }
    QRectF rectOf(QPoint spot) const { return {origin + QPointF(spot) * cell, QSizeF(cell, cell)}; }
    QPointF centreOf(QPointF spot) const { return origin + (spot + QPointF(0.5, 0.5)) * cell; }
    /// The cells of the grid that the window touches.
    QRect visibleCells() const;

    bool isOnPath(const Visit& visit) const { return visit.markedAt <= step && step < visit.leftAt; }

    Ground groundOf(const Visit& visit) const
    {
        if (visit.markedAt > step)
            return Ground::Untouched;
        if (visit.markedAt > highlightFrom && visit.markedAt < highlightTo)
            return Ground::Highlighted;
        if (step < visit.leftAt)
            return Ground::OnPath;
        return visit.leftAt >= run->results().pickedUpAt ? Ground::WayBack : Ground::GivenUp;
    }

    bool hasFog() const { return run->searchOptions().inFog && !isEdited; }
    bool isSeen(QPoint spot) const { return !hasFog() || run->results().seenAt[maze().indexOf(spot)] <= step; }
    /// Whether a wall stands on that side, as far as the explorer can know.
    bool showsWall(QPoint spot, Heading side) const;

    Ground groundOf(QPoint spot) const
    {
        if (!isSeen(spot))
            return Ground::Fog;
        return maze().isFloor(spot) ? groundOf(run->visitOf(spot)) : Ground::Wall;
    }
};

QColor pathColor(const Theme& theme);
QColor wallColor(const Theme& theme);
/// The pale fill under marks and lines.
QColor groundColor(Ground ground, int highlightDepth, const Theme& theme);

} // namespace rlab
