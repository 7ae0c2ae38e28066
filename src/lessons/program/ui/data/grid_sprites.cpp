#include "lessons/program/ui/data/figure_sprites.h"

#include "ui/theme/drawing.h"

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

class GridSprites {
public:
    using Role = Sprite::Role;

    GridSprites(SpriteCanvas& canvas, const Figure& figure, const QRectF& room)
        : m_canvas(canvas), m_theme(canvas.theme()), m_figure(figure), m_window(figure.window), m_room(room)
    {
        qsizetype longest = 1;
        for (const PictureCell& cell : figure.cells)
            longest = std::max(longest, cell.text.size());
        const qreal nameWidth = std::min(textWidth(nameFont(), figure.name), room.width() / 5) + px(34);
        // The same room on both sides keeps the grid in the middle, and has the calls' labels on the right.
        const qreal side =
            std::min(std::max(nameWidth, px(120)), room.width() * (room.width() < px(300) ? 0.03 : 0.24));
        const QSizeF free(room.width() - std::max(side, nameWidth) - side, room.height() - px(22));
        const int rows = std::max({1, m_window.height(), std::min(figure.longest, 8)});
        const int columns = std::max(1, m_window.width());
        const qreal height =
            std::min({px(64), free.height() / rows, free.width() / columns * (longest > 2 ? 1.4 : 1)});
        m_cell = {
            std::min(free.width() / columns, std::max(height, px(9) * static_cast<qreal>(longest) + px(10))),
            height};
        m_grid = {room.left() + std::max(side, nameWidth) + (free.width() - m_cell.width() * columns) / 2,
                  room.top() + px(19) + (free.height() - height * rows) / 2, m_cell.width() * columns,
                  height * m_window.height()};
        m_name = {m_grid.left() - nameWidth, m_grid.top() - px(19), nameWidth - px(8), px(18)};
    }

    void add()
    {
        m_canvas
            .addText({Role::Label, m_figure.key, m_figure.name}, m_name, m_figure.name, nameFont(),
                     m_figure.depth > 0 ? m_theme.depthColor(m_figure.depth) : m_theme.ink)
            .alignment = Qt::AlignRight;
        const QFont font = m_canvas.valueFont(m_figure.cells, m_cell * 1.08);
        for (int index = 0; index < m_figure.cells.size(); ++index) {
            if (m_figure.cells[index].key != 0)
                addCell(m_figure.cells[index],
                        m_window.topLeft() + QPoint(index % m_window.width(), index / m_window.width()), font);
        }
        addEmptyRows();
        addHeadings();
        addBlocks();
        addCalls();
        if (const std::optional<QPoint>& fault = m_figure.fault)
            m_canvas.addFault(m_figure, outsideRect(*fault));
    }

private:
    qreal px(qreal length) const { return m_theme.px(length); }
    QFont nameFont() const { return m_theme.codeFont(15, QFont::Bold); }

    QRectF cellRect(QPoint place) const
    {
        const QPoint shown = place - m_window.topLeft();
        return {m_grid.topLeft() + QPointF(shown.x() * m_cell.width(), shown.y() * m_cell.height()), m_cell};
    }

    /// A place beyond the edge is a narrow strip there.
    QRectF outsideRect(QPoint place) const
    {
        const QPoint near(std::clamp(place.x(), m_window.left() - 1, m_window.right() + 1),
                          std::clamp(place.y(), m_window.top() - 1, m_window.bottom() + 1));
        return cellRect(near) &
               m_grid.adjusted(-px(18), -px(18), px(18),
                               std::min(px(18), m_canvas.bounds().bottom() - m_grid.bottom() + px(4)));
    }

    void addCell(const PictureCell& cell, QPoint place, QFont font)
    {
        const QRectF rect = cellRect(place);
        const bool isWall = !cell.isChanged && (cell.text == u"#" || cell.text == u"█");
        QColor fill = m_figure.isChequered && (place.x() + place.y()) % 2 == 1
                          ? mix(m_theme.card, m_theme.faint, 0.3)
                          : m_theme.card;
        if (isWall)
            fill = mix(m_theme.card, m_theme.muted, 0.55);
        else if (cell.isChanged && cell.writerDepth == 0 && !m_figure.isChequered)
            fill = m_theme.tint(m_theme.treasure);
        m_canvas.add({.key = {Role::Cell, cell.key},
                      .rect = rect,
                      .fill = fill,
                      .stroke = m_theme.faint,
                      .strokeWidth = px(1),
                      .step = cell.writtenAt});

        const qreal inset = std::min(rect.width(), rect.height()) * 0.12;
        const QRectF inner = rect.adjusted(inset, inset, -inset, -inset);
        const Sprite::Shape shape = m_cell.width() > m_cell.height() * 1.05 || cell.text.size() > 2
                                        ? Sprite::Shape::Box
                                        : Sprite::Shape::Disc;
        const bool isPiece = cell.writerDepth > 0 || (m_figure.isChequered && cell.isChanged);
        if (isPiece)
            m_canvas.add({.key = {Role::Node, cell.key},
                          .shape = shape,
                          .rect = inner,
                          .fill = m_theme.depthColor(cell.writerDepth),
                          .curve = px(6)});
        QColor ink = cell.isBlank || cell.isUnset ? m_theme.muted : m_theme.ink;
        font.setWeight(cell.isBlank || cell.isUnset ? QFont::Normal : QFont::Bold);
        if (!(cell.isBlank && m_figure.isChequered))
            m_canvas.addText({Role::Value, cell.key, cell.text}, rect, cell.text, font,
                             isPiece ? m_theme.onColor : ink);
        const bool isWritten =
            cell.event == PictureCell::Event::Written || cell.event == PictureCell::Event::Undone;
        m_canvas.addEvent(cell, isWritten ? shape : Sprite::Shape::Box,
                          isWritten ? inner : rect.adjusted(px(1), px(1), -px(1), -px(1)), font);
    }

    void addEmptyRows()
    {
        for (int row = 0; row < m_window.height(); ++row) {
            if (m_figure.cells.value(qsizetype{row} * m_window.width()).key == 0 && m_window.left() == 0)
                m_canvas.addText({Role::Label, m_figure.key, u"empty%1"_s.arg(row)},
                                 cellRect({0, m_window.top() + row}), u"{}"_s, m_theme.codeFont(13),
                                 m_theme.muted);
        }
    }

    void addHeadings()
    {
        const QFont font = m_theme.textFont(12);
        // Every second number is left out where they would touch.
        const int columnStep =
            m_cell.width() < textWidth(font, QString::number(m_window.right())) + px(4) ? 2 : 1;
        const int rowStep = m_cell.height() < px(13) ? 2 : 1;
        for (int column = m_window.left(); column <= m_window.right(); column += columnStep) {
            const QRectF cell = cellRect({column, m_window.top()});
            m_canvas.addText({Role::Label, m_figure.key, u"c%1"_s.arg(column)},
                             {cell.center().x() - px(20), cell.top() - px(18), px(40), px(16)},
                             QString::number(column), font, m_theme.muted);
        }
        for (int row = m_window.top(); row <= m_window.bottom(); row += rowStep) {
            const QRectF cell = cellRect({m_window.left(), row});
            m_canvas
                .addText({Role::Label, m_figure.key, u"r%1"_s.arg(row)},
                         {cell.left() - px(40), cell.top(), px(35), cell.height()}, QString::number(row), font,
                         m_theme.muted)
                .alignment = Qt::AlignRight;
        }
        if (m_window.size() != QSize(m_figure.columns, m_figure.rows)) {
            const QRectF corner(m_grid.right() + px(6), m_grid.top() - px(18),
                                m_room.right() - m_grid.right() - px(6), px(16));
            m_canvas
                .addText({Role::Label, m_figure.key, u"size"_s}, corner,
                         u"… %1 × %2"_s.arg(m_figure.rows).arg(m_figure.columns), font, m_theme.muted)
                .alignment = Qt::AlignLeft;
        }
    }

    /// A grid of nine by nine is nearly always a sudoku.
    void addBlocks()
    {
        constexpr int side = 9;
        const bool isSudoku = m_window == QRect(0, 0, side, side) && m_figure.rows == side &&
                              m_figure.columns == side && !m_figure.isChequered;
        for (int block = 0; isSudoku && block < side; ++block) {
            const QPoint corner(block % 3 * 3, block / 3 * 3);
            m_canvas.add({.key = {Role::Edge, m_figure.key + static_cast<quint64>(block)},
                          .rect = cellRect(corner) | cellRect(corner + QPoint(2, 2)),
                          .stroke = m_theme.muted,
                          .strokeWidth = px(1.6)});
        }
    }

    void addCalls()
    {
        QRectF lastLabel;
        for (const PictureMarker& marker : m_figure.markers) {
            const QPoint place(marker.column, marker.row);
            if (!m_window.contains(place) && !marker.isRunning)
                continue;
            const QRectF rect = outsideRect(place);
            const QColor color = m_theme.depthColor(marker.depth);
            const QPoint shown = place - m_window.topLeft();
            // A waiting call that has written its cell shows in the cell's colour already.
            if (marker.isRunning ||
                m_figure.cells.value(shown.y() * m_window.width() + shown.x()).writerDepth == 0)
                m_canvas.add({.key = {Role::Outline, m_figure.key, QString::number(marker.depth)},
                              .rect = rect.adjusted(px(1.5), px(1.5), -px(1.5), -px(1.5)),
                              .stroke = color,
                              .strokeWidth = px(marker.isRunning ? 3 : 1.4),
                              .isDashed = !m_window.contains(place),
                              .curve = px(3)});
            QRectF pill = m_canvas.pillRect(
                {0, std::clamp(rect.center().y(), m_grid.top() + px(8), m_grid.bottom())}, marker.label);
            pill.moveLeft(m_grid.right() + px(20));
            pill.setRight(std::min(pill.right(), m_room.right()));
            if (!marker.label.isEmpty() && !pill.intersects(lastLabel) && pill.width() > px(40))
                m_canvas.addPill({Role::Marker, m_figure.key, QString::number(marker.depth)}, lastLabel = pill,
                                 marker.label, color);
        }
    }

    SpriteCanvas& m_canvas;
    const Theme& m_theme;
    const Figure& m_figure;
    QRect m_window;
    QRectF m_room;
    QSizeF m_cell;
    QRectF m_grid;
    QRectF m_name;
};

} // namespace

void addGridSprites(SpriteCanvas& canvas, const Figure& figure, const QRectF& room)
{
    GridSprites(canvas, figure, room).add();
}

} // namespace rlab
