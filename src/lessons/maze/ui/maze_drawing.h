#pragma once

#include "lessons/maze/ui/maze_view.h"

class QPainter;

// Draws the maze with lines and shapes, for cells that are large enough to tell apart.
namespace rlab {

void paintMazeCells(QPainter& painter, const MazeView& view, const Theme& theme);
/// Paints the row and column numbers beside `view.window`.
void paintMazeRulers(QPainter& painter, const MazeView& view, const Theme& theme);
void paintMazeLegend(QPainter& painter, const QRectF& row, Theme theme);
void paintTreasure(QPainter& painter, QPointF centre, qreal radius, const Theme& theme);

} // namespace rlab
