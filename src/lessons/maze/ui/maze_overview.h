#pragma once

#include "lessons/maze/ui/maze_view.h"

#include <QImage>

class QPainter;

namespace rlab {

/// The maze as an image, for cells too small to draw one by one. Its cost follows the window's
/// pixels, not the maze's cells.
class MazeOverview {
public:
    void paint(QPainter& painter, const MazeView& view, const Theme& theme);

private:
    void render(const QRect& area);

    /// A new run may get the address of a dead one, and then an equal view is no equal image.
    std::weak_ptr<const Run> m_run;
    MazeView m_view;
    Theme m_theme;
    QImage m_image;
};

} // namespace rlab
