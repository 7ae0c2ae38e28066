#include "lessons/maze/ui/maze_drawing.h"

#include "ui/theme/drawing.h"

#include <QCoreApplication>

namespace rlab {
namespace {

struct MazeDrawingText {
    Q_DECLARE_TR_FUNCTIONS(MazeDrawingText)
};

/// Whole pixels keep walls sharp and leave no seams between cells.
QRectF snapped(const QRectF& rect)
{
    return {QPointF(rect.topLeft().toPoint()), QPointF(rect.bottomRight().toPoint())};
}

void paintMark(QPainter& painter, const QRectF& cell, const Theme& theme)
{
    painter.setPen(QPen(theme.faint, std::max(1.0, cell.width() * 0.045)));
    drawCross(painter, cell.center(), cell.width() * 0.13);
}

class CellPainter {
public:
    CellPainter(QPainter& painter, const MazeView& view, const Theme& theme)
        : m_painter(painter), m_view(view), m_theme(theme), m_cells(view.visibleCells())
    {
    }

    void paint()
    {
        forEachCell(&CellPainter::paintGround);
        if (!m_view.maze().contains(m_view.maze().start()))
            m_painter.fillRect(snapped(m_view.rectOf(m_view.maze().start())),
                               groundColor(Ground::OnPath, 0, m_theme));
        forEachCell(&CellPainter::paintTrace);
        if (m_view.cell >= 18)
            forEachCell(&CellPainter::paintFrameDot);
        forEachCell(&CellPainter::paintWalls);
    }

private:
    void forEachCell(void (CellPainter::*paintCell)(QPoint))
    {
        for (int row = m_cells.top(); row <= m_cells.bottom(); ++row) {
            for (int column = m_cells.left(); column <= m_cells.right(); ++column)
                (this->*paintCell)({column, row});
        }
    }

    void paintGround(QPoint spot)
    {
        const Ground ground = m_view.groundOf(spot);
        const QRectF rect = snapped(m_view.rectOf(spot));
        if (ground != Ground::Untouched)
            m_painter.fillRect(rect, groundColor(ground, m_view.highlightDepth, m_theme));
        if ((m_view.maze().style() == Maze::Style::Blocks || m_view.isEdited) && ground != Ground::Wall &&
            ground != Ground::Fog) {
            m_painter.fillRect(QRectF(rect.topLeft(), QSizeF(rect.width(), 1)), m_theme.border);
            m_painter.fillRect(QRectF(rect.topLeft(), QSizeF(1, rect.height())), m_theme.border);
        }
    }

    /// Paints a cross where the search gave up, and otherwise the link back to the caller's spot.
    void paintTrace(QPoint spot)
    {
        const Visit& visit = m_view.run->visitOf(spot);
        if (visit.markedAt > m_view.step || visit.markedAt == 0)
            return;
        const bool onPath = m_view.isOnPath(visit);
        if (!onPath && visit.leftAt < m_view.run->results().pickedUpAt) {
            paintMark(m_painter, m_view.rectOf(spot), m_theme);
            return;
        }
        const QPoint callerSpot = m_view.run->spotOf(m_view.run->callThatMarked(visit).parent);
        const qreal half = std::max(1.0, m_view.cell * 0.06);
        const QRectF link = QRectF(m_view.centreOf(spot), m_view.centreOf(callerSpot)).normalized();
        m_painter.fillRect(snapped(link.adjusted(-half, -half, half, half)),
                           onPath ? pathColor(m_theme) : m_theme.treasure);
    }

    /// Each spot on the path is one frame of the stack, and has that frame's colour.
    void paintFrameDot(QPoint spot)
    {
        const Visit& visit = m_view.run->visitOf(spot);
        if (!m_view.isOnPath(visit) || visit.markedAt == 0)
            return;
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(m_theme.depthColor(m_view.run->callThatMarked(visit).depth));
        m_painter.drawEllipse(m_view.centreOf(spot), m_view.cell * 0.14, m_view.cell * 0.14);
    }

    void paintWalls(QPoint spot)
    {
        const QRectF rect = snapped(m_view.rectOf(spot));
        const qreal thickness =
            std::max(m_view.cell >= 15 ? 2.0 : 1.0, std::round(std::min(m_view.cell * 0.07, m_theme.px(5))));
        const qreal before = std::floor(thickness / 2);
        const auto wall = [&](Heading heading, QPointF from, QPointF to) {
            // Among blocks, only the edge of the grid needs a line.
            const Maze& maze = m_view.maze();
            const bool needsLine = maze.style() == Maze::Style::ThinWalls ||
                                   (maze.isFloor(spot) && !maze.contains(ahead(spot, heading)));
            if (needsLine && m_view.showsWall(spot, heading))
                m_painter.fillRect(
                    QRectF(from, to).adjusted(-before, -before, thickness - before, thickness - before),
                    m_wall);
        };
        wall(Heading::North, rect.topLeft(), rect.topRight());
        wall(Heading::West, rect.topLeft(), rect.bottomLeft());
        if (spot.y() == m_cells.bottom())
            wall(Heading::South, rect.bottomLeft(), rect.bottomRight());
        if (spot.x() == m_cells.right())
            wall(Heading::East, rect.topRight(), rect.bottomRight());
    }

    QPainter& m_painter;
    const MazeView& m_view;
    const Theme& m_theme;
    QRect m_cells;
    QColor m_wall = wallColor(m_theme);
};

} // namespace

void paintMazeCells(QPainter& painter, const MazeView& view, const Theme& theme)
{
    CellPainter(painter, view, theme).paint();
}

void paintMazeRulers(QPainter& painter, const MazeView& view, const Theme& theme)
{
    const QFont font = theme.textFont(11);
    const QRect cells = view.visibleCells();
    const qreal widest =
        textWidth(font, QString::number(std::max(cells.right(), cells.bottom()))) + theme.px(6);
    const int every = view.cell >= widest ? 1 : qRound(roundSpacing(2 * widest / view.cell));

    const QPointF corner(std::max(view.window.left(), view.origin.x()),
                         std::max(view.window.top(), view.origin.y()));
    for (int column = (cells.left() + every - 1) / every * every; column <= cells.right(); column += every) {
        const qreal x = view.centreOf(QPointF(column, 0)).x();
        if (x >= view.window.left() && x <= view.window.right())
            drawLabel(painter, {x - widest, corner.y() - theme.px(18), 2 * widest, theme.px(16)},
                      QString::number(column - view.run->origin().x()), font, theme.muted);
    }
    for (int row = (cells.top() + every - 1) / every * every; row <= cells.bottom(); row += every) {
        const qreal y = view.centreOf(QPointF(0, row)).y();
        const bool besideStart = view.maze().start() == QPoint(-1, row) && corner.x() > view.window.left();
        if (y >= view.window.top() && y <= view.window.bottom() && !besideStart)
            drawLabel(painter, {corner.x() - widest - theme.px(6), y - 10, widest, 20},
                      QString::number(row - view.run->origin().y()), font, theme.muted, Qt::AlignRight);
    }
}

void paintMazeLegend(QPainter& painter, const QRectF& row, Theme theme)
{
    const QList<std::pair<Ground, QString>> entries{
        {Ground::OnPath, MazeDrawingText::tr("On the call stack")},
        {Ground::GivenUp, MazeDrawingText::tr("Marked, dead end")},
        {Ground::WayBack, MazeDrawingText::tr("Way to the treasure")},
        {Ground::Untouched, MazeDrawingText::tr("Treasure")}};
    QString allText;
    for (const auto& entry : entries)
        allText += entry.second;
    // In a narrow row, the whole legend shrinks.
    theme.scale *=
        std::min(1.0, row.width() / (textWidth(theme.textFont(13), allText) + entries.size() * theme.px(40)));
    const qreal side = theme.px(18);
    const qreal swatchesWidth = entries.size() * (side + theme.px(20));
    const QFont font = theme.textFont(13);

    qreal x = row.center().x() - (textWidth(font, allText) + swatchesWidth - theme.px(14)) / 2;
    for (const auto& [ground, text] : entries) {
        const QRectF swatch(x, row.center().y() - side / 2, side, side);
        painter.fillRect(swatch, groundColor(ground, 0, theme));
        if (ground == Ground::GivenUp)
            paintMark(painter, swatch.adjusted(-side / 4, -side / 4, side / 4, side / 4), theme);
        else if (ground == Ground::Untouched)
            paintTreasure(painter, swatch.center(), side * 0.55, theme);
        else
            painter.fillRect(swatch.adjusted(0, side * 0.4, 0, -side * 0.4),
                             ground == Ground::OnPath ? pathColor(theme) : theme.treasure);
        const qreal width = textWidth(font, text);
        drawLabel(painter, {swatch.right() + theme.px(6), row.top(), width, row.height()}, text, font,
                  theme.muted);
        x += side + width + theme.px(20);
    }
}

void paintTreasure(QPainter& painter, QPointF centre, qreal radius, const Theme& theme)
{
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner)
        star << centre + QLineF::fromPolar(corner % 2 == 0 ? radius : radius * 0.45, 90 + 36 * corner).p2();
    painter.setPen(roundPen(mix(theme.treasure, Qt::black, 0.35), std::max(1.0, radius * 0.07)));
    painter.setBrush(theme.isDark() ? theme.treasure : theme.treasure.lighter(118));
    painter.drawPolygon(star);
}

} // namespace rlab
