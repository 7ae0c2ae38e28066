#pragma once

#include "lessons/maze/maze_view.h"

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

    /// Keeps alive the run that m_view points to, so that an equal view means an equal image.
    RunPtr m_run;
    MazeView m_view;
    Theme m_theme;
    QImage m_image;
};

} // namespace rlab
