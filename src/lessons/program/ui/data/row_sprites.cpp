#include "lessons/program/ui/data/figure_sprites.h"

#include "ui/theme/drawing.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

// Heights, in pixels at scale 1.
constexpr qreal markerBand = 22;
constexpr qreal headingBand = 16;
constexpr qreal tallestCell = 46;
constexpr qreal laneBand = 27;
constexpr qreal wantedBars = 130;

/// From the top: markers, headings, cells, the bars of a long array, and the lanes of brackets.
class RowSprites {
    Q_DECLARE_TR_FUNCTIONS(RowSprites)

public:
    using Role = Sprite::Role;

    RowSprites(SpriteCanvas& canvas, const Figure& figure, const QRectF& room)
        : m_canvas(canvas),
          m_theme(canvas.theme()),
          m_figure(figure),
          m_nameFont(m_theme.codeFont(15, QFont::Bold))
    {
        const bool isText = figure.form == DataForm::Text;
        const qreal fixed = px(markerBand + headingBand);
        const qreal share = std::min(1.0, (room.height() - fixed) / (px(wantedHeightOfRow(figure)) - fixed));
        const qreal height = std::max(px(24), px(figure.isSmall ? 36 : tallestCell) * share);
        m_laneHeight = std::max(px(21), px(laneBand) * share);
        const qreal barsHeight = figure.bars.isEmpty() ? 0 : std::max(px(30), px(wantedBars) * share);
        m_lanes =
            std::min(figure.lanes,
                     static_cast<int>((room.height() - fixed - height - barsHeight + px(2)) / m_laneHeight));

        qsizetype longest = 2;
        for (const PictureCell& cell : figure.cells)
            longest = std::max({longest, cell.text.size(), cell.heading.size() * 2 / 3});
        const qreal nameWidth = std::min(textWidth(m_nameFont, figure.name), room.width() / 4) + px(12);
        // An index may point just past either end.
        const qreal wanted =
            std::max(height * (figure.isSmall ? 1.15 : 1.3), px(10) * static_cast<qreal>(longest) + px(14));
        const qreal side = isText ? 0 : px(figure.isSmall ? 14 : 26);
        const int count = std::max(1, figure.window.width());
        m_stride = std::min(wanted, (room.width() - nameWidth - side) / count);
        const qreal width = figure.bars.isEmpty() ? m_stride * count : room.width() - nameWidth - side;
        // A row that grows and shrinks keeps its left end still.
        const qreal left =
            room.left() + nameWidth +
            (room.width() - nameWidth - side -
             std::max(width, std::min(m_stride * figure.longest, room.width() - nameWidth - side))) /
                2;
        m_cells = {left + (width - m_stride * count) / 2, room.top() + fixed, m_stride * count, height};
        m_bars = {left, m_cells.bottom() + px(8), width, barsHeight - px(8)};
        m_name = {left - nameWidth, figure.bars.isEmpty() ? m_cells.top() : m_bars.center().y() - height / 2,
                  nameWidth - px(10), height};
    }

    void add()
    {
        const QColor nameColor = m_figure.depth > 0 ? m_theme.depthColor(m_figure.depth) : m_theme.ink;
        m_canvas
            .addText({Role::Label, m_figure.key, m_figure.name}, m_name, m_figure.name, m_nameFont, nameColor)
            .alignment = Qt::AlignRight;
        addCells();
        addEnds();
        addBars();
        addMarkers();
        for (const PictureBracket& bracket : m_figure.brackets) {
            if (bracket.lane < m_lanes)
                addBracket(bracket);
        }
    }

private:
    qreal px(qreal length) const { return m_theme.px(length); }

    QRectF cellRect(int index) const
    {
        const qreal gap = std::min(px(2), m_stride / 12);
        return QRectF(m_cells.left() + (index - m_figure.window.left()) * m_stride, m_cells.top(), m_stride,
                      m_cells.height())
            .adjusted(gap, 0, -gap, 0);
    }

    /// The narrow place just outside the window, on the side of `index`.
    QRectF endRect(int index) const
    {
        const qreal width = std::min(m_stride, px(24));
        return {index < m_figure.window.left() ? m_cells.left() - width : m_cells.right() + px(1),
                m_cells.top(), width, m_cells.height()};
    }

    const PictureBracket* runningRange() const
    {
        return m_figure.brackets.isEmpty() || m_figure.isMemo ? nullptr : &m_figure.brackets.first();
    }

    void addCells()
    {
        const QFont font = m_canvas.valueFont(m_figure.cells, cellRect(0).size());
        QFont plainFont = font;
        plainFont.setWeight(QFont::Normal);
        const PictureBracket* range = runningRange();
        int index = m_figure.window.left();
        for (const PictureCell& cell : m_figure.cells) {
            const QRectF rect = cellRect(index);
            const bool isInRange = range && index >= range->first && index <= range->last;
            int depth = isInRange ? range->depth : cell.writerDepth;
            // Outside the range, a sort's cells would only repeat the brackets' colours.
            if (range && !isInRange && !m_figure.growsByIndex)
                depth = 0;
            const bool isQuiet = cell.isUnset || cell.isBlank || (range && depth == 0);
            QColor fill = isQuiet ? mix(m_theme.card, m_theme.window, 0.8) : m_theme.card;
            if (depth > 0 || (m_figure.isMemo && cell.isChanged))
                fill = m_theme.tint(depth > 0 ? m_theme.depthColor(depth) : m_theme.treasure);
            m_canvas.add({.key = {Role::Cell, cell.key},
                          .rect = rect,
                          .fill = fill,
                          .stroke = depth > 0 ? m_theme.depthColor(depth) : m_theme.faint,
                          .strokeWidth = px(1.2),
                          .isDashed = cell.isUnset,
                          .curve = px(6),
                          .step = cell.writtenAt});
            m_canvas.addText({Role::Value, cell.key, cell.text}, rect, cell.text, isQuiet ? plainFont : font,
                             isQuiet ? m_theme.muted : m_theme.ink);
            m_canvas.addText(
                {Role::Label, cell.key, u'#' + cell.heading},
                {rect.left() - px(2), rect.top() - px(headingBand), rect.width() + px(4), px(headingBand - 2)},
                cell.heading, m_theme.textFont(12), m_theme.muted);
            m_canvas.addEvent(cell, Sprite::Shape::Box, rect, font);
            ++index;
        }
    }

    void addEnds()
    {
        const QFont font = m_theme.textFont(13);
        if (m_figure.cells.isEmpty()) {
            m_canvas.add({.key = {Role::Cell, m_figure.key, u"empty"_s},
                          .rect = cellRect(0),
                          .stroke = m_theme.faint,
                          .strokeWidth = px(1.2),
                          .isDashed = true,
                          .curve = px(6),
                          .text = tr("empty"),
                          .font = font,
                          .textColor = m_theme.muted});
        }
        const bool hasBars = !m_figure.bars.isEmpty();
        if (m_figure.window.left() > 0)
            m_canvas.addText({Role::Label, m_figure.key, u"<"_s},
                             hasBars ? endRect(-1)
                                     : endRect(-1).translated(px(6), -px(headingBand) - m_cells.height() / 3),
                             u"…"_s, font, m_theme.muted);
        if (m_figure.window.right() + 1 < m_figure.columns + m_figure.spare)
            m_canvas.addText({Role::Label, m_figure.key, u">"_s}, endRect(m_figure.columns), u"…"_s, font,
                             m_theme.muted);
        if (const std::optional<QPoint>& fault = m_figure.fault) {
            const QRectF rect = endRect(fault->x());
            m_canvas.addFault(m_figure, rect);
            m_canvas.addText(
                {Role::Label, m_figure.key, u"!"_s},
                {rect.left() - px(6), rect.top() - px(headingBand), rect.width() + px(12), px(headingBand - 2)},
                QString::number(fault->x()), m_theme.textFont(12, QFont::Bold), m_theme.danger);
        }
    }

    /// Where the boundary before `index` lies, for brackets.
    qreal edgeAt(int index) const
    {
        if (!m_figure.bars.isEmpty())
            return m_bars.left() +
                   m_bars.width() * std::clamp(index, 0, m_figure.columns) / std::max(1, m_figure.columns);
        return m_cells.left() +
               std::clamp(index - m_figure.window.left(), 0, m_figure.window.width()) * m_stride;
    }

    void addBars()
    {
        if (m_figure.bars.isEmpty())
            return;
        double least = 0;
        double most = 0;
        for (const double value : m_figure.bars) {
            least = value < least ? value : least;
            most = value > most ? value : most;
        }
        const auto count = static_cast<int>(m_figure.bars.size());
        const qreal stride = m_bars.width() / count;
        const auto yOf = [&](double value) {
            return m_bars.bottom() - (value - least) / std::max(most - least, 1e-9) * m_bars.height();
        };
        const PictureBracket* range = runningRange();
        for (int bar = 0; bar < count; ++bar) {
            const auto index = static_cast<int>(qint64{bar} * m_figure.columns / count);
            const auto next = static_cast<int>(qint64{bar + 1} * m_figure.columns / count);
            const double value = qIsNaN(m_figure.bars[bar]) ? 0 : m_figure.bars[bar];
            const qreal top = std::min(yOf(value), yOf(0) - px(1));
            const PictureCell cell = m_figure.cells.value(index - m_figure.window.left());
            QColor color = range && next > range->first && index <= range->last
                               ? mix(m_theme.card, m_theme.depthColor(range->depth), 0.6)
                               : m_theme.faint;
            if (cell.event == PictureCell::Event::Written)
                color = m_canvas.runningColor();
            // In whole pixels, neighbours have no pale seam between them, and are quicker to draw.
            const qreal left = std::round(m_bars.left() + bar * stride);
            const qreal right = std::round(m_bars.left() + (bar + 1) * stride - (stride > px(4) ? px(1) : 0));
            m_canvas.add({.key = {Role::Ground, m_figure.key + static_cast<quint64>(bar)},
                          .rect = {QPointF(left, std::round(top)),
                                   QPointF(right, std::round(std::max(yOf(value), yOf(0))))},
                          .fill = color});
        }
        // These show which part of the array the cells are.
        for (const bool isRight : {false, true}) {
            const QPointF onBars(edgeAt(isRight ? m_figure.window.right() + 1 : m_figure.window.left()),
                                 m_bars.top());
            m_canvas.add({.key = {Role::Edge, m_figure.key, isRight ? u"right"_s : u"left"_s},
                          .shape = Sprite::Shape::Line,
                          .rect = {onBars, QPointF(onBars.x(), m_bars.bottom())},
                          .stroke = m_theme.ink,
                          .strokeWidth = px(1),
                          .isDashed = true});
        }
    }

    void addMarkers()
    {
        QList<PictureMarker> markers = m_figure.markers;
        std::ranges::stable_sort(markers, {}, &PictureMarker::column);
        qreal free = m_canvas.bounds().left();
        for (const PictureMarker& marker : std::as_const(markers)) {
            const bool isInside =
                marker.column >= m_figure.window.left() && marker.column <= m_figure.window.right();
            const bool isFar =
                marker.column < m_figure.window.left() - 1 || marker.column > m_figure.window.right() + 1;
            const QString label = isFar ? marker.label + u'=' + QString::number(marker.column) : marker.label;
            // Those at one cell stand side by side, around its middle.
            qreal together = 0;
            for (const PictureMarker& other : std::as_const(markers))
                together +=
                    other.column == marker.column ? m_canvas.pillRect({}, other.label).width() + px(2) : 0;
            QRectF rect = m_canvas.pillRect({0, m_cells.top() - px(headingBand + markerBand / 2)}, label);
            const qreal middle = (isInside ? cellRect(marker.column) : endRect(marker.column)).center().x();
            rect.moveLeft(
                std::max(free, std::min(middle - together / 2 + px(1),
                                        m_canvas.bounds().right() - std::max(together, rect.width()))));
            free = rect.right() + px(2);
            if (rect.right() <= m_canvas.bounds().right() + 1)
                m_canvas.addPill({Role::Marker, m_figure.key, marker.label}, rect, label,
                                 m_theme.depthColor(marker.depth));
        }
    }

    void addBracket(const PictureBracket& bracket)
    {
        const qreal top = (m_figure.bars.isEmpty() ? m_cells.bottom() : m_bars.bottom()) +
                          px(m_figure.isMemo ? 10 : 4) + bracket.lane * m_laneHeight;
        const qreal line = top + m_laneHeight / 2 - px(1);
        const qreal left = edgeAt(bracket.first);
        const qreal right = std::max(left, edgeAt(bracket.last + 1));
        const qreal inset = std::min(px(2), (right - left) / 4);
        const QColor color = bracket.isFinished ? m_theme.faint : m_theme.depthColor(bracket.depth);
        const auto key = static_cast<quint64>(bracket.call);
        m_canvas.add({.key = {Role::Bracket, key},
                      .shape = Sprite::Shape::Bracket,
                      .rect = {QPointF(left + inset, line - px(8)), QPointF(right - inset, line)},
                      .stroke = color,
                      .strokeWidth = px(bracket.isFinished ? 1.3 : 2.2)});

        const QString label = bracket.isFinished ? bracket.label + u" ✓"_s : bracket.label;
        QRectF pill = m_canvas.pillRect({(left + right) / 2, line}, label);
        if (bracket.isFinished) {
            if (pill.width() + px(8) < right - left && !pill.intersects(m_activePill))
                m_canvas.add({.key = {Role::Marker, key},
                              .rect = pill,
                              .fill = m_theme.card,
                              .curve = pill.height() / 2,
                              .text = label,
                              .font = m_theme.codeFont(13),
                              .textColor = m_theme.muted});
            return;
        }
        // A label must not cover a short bracket.
        if (pill.width() + px(10) > right - left) {
            const bool fitsRight = right + px(4) + pill.width() <= m_canvas.bounds().right();
            pill.moveLeft(fitsRight ? right + px(4)
                                    : std::max(m_canvas.bounds().left(), left - px(4) - pill.width()));
        }
        m_canvas.addPill({Role::Marker, key}, m_activePill = pill, label, color);
    }

    SpriteCanvas& m_canvas;
    const Theme& m_theme;
    const Figure& m_figure;
    QFont m_nameFont;
    QRectF m_name;
    QRectF m_cells;
    QRectF m_bars;
    QRectF m_activePill;
    qreal m_stride = 0;
    qreal m_laneHeight = 0;
    int m_lanes = 0;
};

} // namespace

qreal wantedHeightOfRow(const Figure& figure)
{
    return markerBand + headingBand + (figure.isSmall ? 36 : tallestCell) +
           (figure.bars.isEmpty() ? 0 : wantedBars) + figure.lanes * laneBand + 4;
}

void addRowSprites(SpriteCanvas& canvas, const Figure& figure, const QRectF& room)
{
    RowSprites(canvas, figure, room).add();
}

} // namespace rlab
