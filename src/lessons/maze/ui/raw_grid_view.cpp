#include "lessons/maze/ui/raw_grid_view.h"

#include "lessons/maze/ui/maze_drawing.h"
#include "ui/theme/drawing.h"

#include <QMouseEvent>
#include <QtMath>

using namespace Qt::StringLiterals;

namespace rlab {

void RawGridView::present(const RawMazeGrid& rawGrid, const Maze& maze, std::optional<QPoint> start)
{
    m_rawGrid = &rawGrid;
    m_maze = maze;
    m_start = start;
    update();
}

QRectF RawGridView::rectOf(QPoint cell) const
{
    const QSizeF cells = m_rawGrid->size();
    qreal side = std::min({(width() - 16) / cells.width(), (height() - 16) / cells.height(), 56.0});
    side = side >= 2 ? std::floor(side) : side;
    const QPoint origin =
        QPointF((width() - side * cells.width()) / 2, (height() - side * cells.height()) / 2).toPoint();
    return {origin + QPointF(cell) * side, QSizeF(side, side)};
}

void RawGridView::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_maze)
        return;
    // The preview looks like paper, so it is light in every theme.
    const Theme theme = Theme::light();
    QImage ground(m_rawGrid->size(), QImage::Format_RGB32);
    const QRgb wall = groundColor(Ground::Wall, 0, theme).rgb();
    for (int y = 0; y < ground.height(); ++y) {
        for (int x = 0; x < ground.width(); ++x)
            ground.setPixel(x, y, m_maze->isFloor({x, y}) ? theme.card.rgb() : wall);
    }
    QPainter painter(this);
    const QRectF grid = rectOf({}) | rectOf(ground.rect().bottomRight());
    painter.fillRect(grid.adjusted(-2, -2, 2, 2), wall);
    painter.drawImage(grid, ground);

    const qreal side = rectOf({}).width();
    for (int cell = 0; side >= 5 && cell < ground.width() * ground.height(); ++cell)
        paintDetail(painter, {cell % ground.width(), cell / ground.width()});

    painter.setRenderHint(QPainter::Antialiasing);
    const qreal radius = std::max(side * 0.42, 7.0);
    constexpr std::size_t maxStars = 500;
    for (std::size_t index = 0; index < std::min(maxStars, m_maze->treasures().size()); ++index)
        paintTreasure(painter, rectOf(m_maze->treasures()[index]).center(), radius, theme);
    if (m_start) {
        const QRectF mark(rectOf(*m_start).center() - QPointF(radius, radius), QSizeF(radius, radius) * 2);
        drawBox(painter, mark, radius, pathColor(theme));
        drawLabel(painter, mark, u"S"_s, theme.textFont(radius * 1.3, QFont::Bold), theme.onColor);
    }
}

void RawGridView::paintDetail(QPainter& painter, QPoint cell) const
{
    static const Theme theme = Theme::light();
    if (!m_maze)
        return;
    const QRectF rect = rectOf(cell);
    const auto paintSide = [&](Heading side, QPointF end) {
        const QRectF line(rect.topLeft(), end);
        if (m_rawGrid->thinWalls && !m_maze->isOpen(cell, side))
            painter.fillRect(line.adjusted(-1, -1, 1, 1), theme.ink);
        else if (m_maze->isFloor(cell))
            painter.fillRect(side == Heading::North ? line.adjusted(1, 0, -1, 1) : line.adjusted(0, 1, 1, -1),
                             theme.border);
    };
    paintSide(Heading::North, rect.topRight());
    paintSide(Heading::West, rect.bottomLeft());
    if (rect.width() >= 12 && !m_rawGrid->isPicture)
        drawLabel(painter, rect, m_rawGrid->at(cell), theme.codeFont(rect.width() * 0.55),
                  m_maze->isFloor(cell) ? theme.muted : theme.border);
}

void RawGridView::mousePressEvent(QMouseEvent* event)
{
    const QPointF cells = (event->position() - rectOf({}).topLeft()) / rectOf({}).width();
    if (const QPoint cell(qFloor(cells.x()), qFloor(cells.y())); m_rawGrid->contains(cell))
        emit cellClicked(cell);
}

} // namespace rlab
