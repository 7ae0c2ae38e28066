#include "lessons/maze/ui/maze_overview.h"

#include <QPainter>

namespace rlab {
namespace {

/// What one column or row of pixels shows.
struct Sample {
    int cell;
    /// The first pixel of a cell, where its west or north wall is drawn.
    bool isEdge;
};

std::vector<Sample> samplesAlong(int firstPixel, int pixels, qreal origin, qreal cell, int cells)
{
    const auto cellAt = [&](int pixel) { return static_cast<int>(std::floor((pixel + 0.5 - origin) / cell)); };
    std::vector<Sample> samples;
    samples.reserve(pixels);
    for (int pixel = firstPixel; pixel < firstPixel + pixels; ++pixel)
        samples.push_back({std::clamp(cellAt(pixel), 0, cells - 1), cellAt(pixel) != cellAt(pixel - 1)});
    return samples;
}

/// These are stronger than the colours of the close view, because no line or mark is drawn on top.
std::array<QRgb, 7> overviewColors(const MazeView& view, const Theme& theme)
{
    std::array<QRgb, 7> colors{};
    const auto set = [&colors](Ground ground, const QColor& color) {
        colors[static_cast<int>(ground)] = color.rgb();
    };
    set(Ground::Wall, groundColor(Ground::Wall, 0, theme));
    set(Ground::Untouched, view.cell < 3 ? theme.window : theme.card);
    set(Ground::OnPath, mix(theme.card, pathColor(theme), view.cell < 3 ? 1 : 0.7));
    set(Ground::GivenUp, mix(theme.card, theme.faint, 0.55));
    set(Ground::WayBack, theme.treasure);
    set(Ground::Highlighted, mix(theme.card, theme.depthColor(view.highlightDepth), 0.5));
    set(Ground::Fog, theme.isDark() ? theme.window : theme.muted);
    return colors;
}

} // namespace

void MazeOverview::paint(QPainter& painter, const MazeView& view, const Theme& theme)
{
    const QRectF grid(view.origin, QSizeF(view.maze().columns(), view.maze().rows()) * view.cell);
    const QRect area = (grid & view.window).toAlignedRect();
    if (m_run.expired() || view != m_view || theme != m_theme) {
        m_run = view.run->shared_from_this();
        m_view = view;
        m_theme = theme;
        render(area);
    }
    painter.drawImage(area.topLeft(), m_image);
    painter.setPen(QPen(wallColor(theme), 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF(grid.toAlignedRect()).adjusted(0.5, 0.5, -0.5, -0.5));
}

void MazeOverview::render(const QRect& area)
{
    if (m_image.size() != area.size())
        m_image = QImage(area.size(), QImage::Format_RGB32);
    const Maze& maze = m_view.maze();
    const std::vector<Sample> columns =
        samplesAlong(area.left(), area.width(), m_view.origin.x(), m_view.cell, maze.columns());
    const std::vector<Sample> rows =
        samplesAlong(area.top(), area.height(), m_view.origin.y(), m_view.cell, maze.rows());
    const std::array<QRgb, 7> colors = overviewColors(m_view, m_theme);
    const bool showsWalls = maze.style() == Maze::Style::ThinWalls && m_view.cell >= 3;

    for (int y = 0; y < area.height(); ++y) {
        auto* pixel = reinterpret_cast<QRgb*>(m_image.scanLine(y));
        const Sample row = rows[y];
        if (y > 0 && !row.isEdge && !rows[y - 1].isEdge) {
            std::copy_n(reinterpret_cast<const QRgb*>(m_image.constScanLine(y - 1)), area.width(), pixel);
            continue;
        }
        for (const Sample column : columns) {
            const QPoint spot(column.cell, row.cell);
            const bool isWall = showsWalls && ((row.isEdge && ((column.isEdge && !m_view.hasFog()) ||
                                                               m_view.showsWall(spot, Heading::North))) ||
                                               (column.isEdge && m_view.showsWall(spot, Heading::West)));
            *pixel++ = colors[static_cast<int>(isWall ? Ground::Wall : m_view.groundOf(spot))];
        }
    }
}

} // namespace rlab
