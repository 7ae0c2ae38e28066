#pragma once

#include "lessons/maze/ui/maze_view.h"

#include <QImage>

class QPainter;

namespace rlab {

/// Draws the maze as an image, for cells too small to draw one by one. The cost depends on the number of
/// pixels, not of cells.
class MazeOverview {
public:
    void paint(QPainter& painter, const MazeView& view, const Theme& theme);

private:
    void render(const QRect& area);

    /// Detects that the run was destroyed. A new run may get the same address, so equal views are not enough.
    std::weak_ptr<const Run> m_run;
    MazeView m_view;
    Theme m_theme;
    QImage m_image;
};

} // namespace rlab
