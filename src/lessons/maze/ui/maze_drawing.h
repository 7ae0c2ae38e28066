#pragma once

#include "lessons/maze/ui/maze_view.h"

class QPainter;

// The maze in lines and shapes, for cells large enough to tell apart.
namespace rlab {

void paintMazeCells(QPainter& painter, const MazeView& view, const Theme& theme);
/// Row and column numbers beside the window.
void paintMazeRulers(QPainter& painter, const MazeView& view, const Theme& theme);
void paintMazeLegend(QPainter& painter, const QRectF& row, Theme theme);
void paintTreasure(QPainter& painter, QPointF centre, qreal radius, const Theme& theme);

} // namespace rlab
