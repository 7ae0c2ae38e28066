#include "lessons/program/ui/data/figure_sprites.h"

#include "ui/theme/drawing.h"

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

class LinkedSprites {
public:
    using Role = Sprite::Role;
    using Kind = PictureNode::Kind;

    LinkedSprites(SpriteCanvas& canvas, const Figure& figure, const QRectF& room)
        : m_canvas(canvas), m_theme(canvas.theme()), m_figure(figure), m_isList(figure.form == DataForm::List)
    {
        const int columns = std::max(1, figure.columns);
        // A tree has room beneath its last level for results and for calls on a null link.
        const qreal levels = m_isList ? 2.2 : figure.rows + 0.35;
        m_stride = {std::min(px(m_isList ? 104 : 66), (room.width() - px(m_isList ? 24 : 70)) / columns),
                    std::min(px(m_isList ? 66 : 78), room.height() / levels)};
        m_radius = std::min({px(24), m_stride.width() * (m_isList ? 0.32 : 0.85),
                             m_stride.height() * (m_isList ? 0.42 : 0.36)});
        m_origin = {room.center().x() - m_stride.width() * (columns - 1) / 2,
                    room.top() + (room.height() - levels * m_stride.height()) / 2 +
                        (m_isList ? 0.85 * m_stride.height() : m_radius + px(2))};
        QList<PictureCell> cells;
        qsizetype longest = 0;
        for (const PictureNode& node : figure.nodes) {
            if (node.kind == Kind::Node)
                cells << node.cell;
            longest = std::max(longest, node.kind == Kind::Node ? node.cell.text.size() : 0);
        }
        // Nodes with words in them are wider than they are high.
        m_halfWidth =
            std::max(m_radius, std::min(longest > 3 ? px(4.4) * static_cast<qreal>(longest) + px(6) : 0,
                                        m_stride.width() * (m_isList ? 0.39 : 0.94)));
        m_font = canvas.valueFont(cells, QSizeF(2.15 * m_halfWidth, 2 * m_radius));
        for (const PictureNode& node : figure.nodes)
            m_taken << rectOf(node);
    }

    void add()
    {
        for (const PictureEdge& edge : m_figure.edges)
            addEdge(edge);
        for (const PictureNode& node : m_figure.nodes)
            node.kind == Kind::Node ? addNode(node) : addEnd(node);
        for (const PictureNode& node : m_figure.nodes)
            addChange(node);
        for (const PictureNode& node : m_figure.nodes)
            addResult(node);
        for (const PictureNode& node : m_figure.nodes)
            addNames(node);
    }

private:
    qreal px(qreal length) const { return m_theme.px(length); }

    QPointF centreOf(const PictureNode& node) const
    {
        return m_origin + QPointF(node.position.x() * m_stride.width(), node.position.y() * m_stride.height());
    }

    QRectF rectOf(const PictureNode& node) const
    {
        QRectF rect(0, 0, 2 * m_halfWidth, 2 * m_radius);
        if (node.kind != Kind::Node)
            rect.setSize({textWidth(m_theme.codeFont(12), node.cell.text) + px(10), px(18)});
        rect.moveCenter(centreOf(node));
        return rect;
    }

    void addEdge(const PictureEdge& edge)
    {
        const PictureNode& from = m_figure.nodes[edge.from];
        const PictureNode& to = m_figure.nodes[edge.to];
        const QPointF way = to.position - from.position;
        const bool isStraight = to.kind != Kind::Node || (m_isList ? way.x() == 1 : way.y() == 1);
        // An arrow that goes back or skips a node bends, and leaves its nodes at an angle.
        const qreal turn = isStraight ? 0 : 38;
        QLineF line(centreOf(from), centreOf(to));
        const qreal angle = edge.from == edge.to ? 0 : line.angle();
        const qreal gap = m_isList || !isStraight ? px(3) : 0;
        const auto toRim = [this](qreal length, qreal direction) {
            const QPointF round = QLineF::fromPolar(length, direction).p2();
            return QPointF(round.x() * m_halfWidth / m_radius, round.y());
        };
        line.setP1(line.p1() + toRim(m_radius, edge.from == edge.to ? 320 : angle + turn));
        line.setP2(line.p2() + toRim(to.kind == Kind::Node ? m_radius + gap : px(10),
                                     edge.from == edge.to ? 220 : angle + 180 - turn));

        QColor color = m_isList && !edge.isBackward ? m_theme.muted : m_theme.faint;
        if (edge.isWritten || edge.depth > 0)
            color = edge.isWritten ? m_canvas.runningColor() : m_theme.depthColor(edge.depth);
        m_canvas.add(
            {.key = {Role::Edge, edge.key},
             .shape = m_isList || !isStraight || edge.isWritten ? Sprite::Shape::Arrow : Sprite::Shape::Line,
             .rect = {line.p1(), line.p2()},
             .stroke = color,
             .strokeWidth = px(edge.isWritten || edge.depth > 0 ? 3.2 : 1.6),
             .curve = isStraight
                          ? 0
                          : std::min(m_stride.height() * 0.4,
                                     line.length() * 0.12 + m_radius * (edge.from == edge.to ? 0.9 : 0.1)),
             .font = m_theme.codeFont(13)});
    }

    void addNode(const PictureNode& node)
    {
        const QColor color = m_theme.depthColor(node.depth);
        const bool isActive = node.depth > 0;
        QColor fill = node.isVisited ? m_theme.tint(m_theme.muted) : m_theme.card;
        m_canvas.add({.key = {Role::Node, node.cell.key},
                      .shape = Sprite::Shape::Disc,
                      .rect = rectOf(node),
                      .fill = isActive ? color : fill,
                      .stroke = isActive ? color : m_theme.muted,
                      .strokeWidth = px(1.4),
                      .text = node.cell.text,
                      .font = m_font,
                      .textColor = isActive ? m_theme.onColor : m_theme.ink,
                      .step = node.cell.writtenAt});
        if (node.cell.event == PictureCell::Event::Written)
            m_canvas.add({.key = {Role::Outline, node.cell.key},
                          .shape = Sprite::Shape::Disc,
                          .rect = rectOf(node).adjusted(-px(3), -px(3), px(3), px(3)),
                          .stroke = m_canvas.runningColor(),
                          .strokeWidth = px(2.6)});
    }

    void addEnd(const PictureNode& node)
    {
        QColor color = node.depth > 0 ? m_theme.depthColor(node.depth) : m_theme.muted;
        if (node.kind == Kind::Freed)
            color = m_theme.danger;
        const bool isMarked = node.depth > 0 || node.cell.event == PictureCell::Event::Fault;
        m_canvas.add({.key = {Role::Node, node.cell.key},
                      .rect = rectOf(node),
                      .fill = isMarked ? m_theme.tint(color) : QColor(Qt::transparent),
                      .stroke = isMarked ? color : QColor(Qt::transparent),
                      .strokeWidth = px(1.4),
                      .isDashed = true,
                      .curve = px(9),
                      .text = node.cell.text,
                      .font = m_theme.codeFont(12),
                      .textColor = color});
    }

    /// Returns the first of the places around a node that is free, and takes it.
    std::optional<QRectF> placeBeside(const PictureNode& node, QSizeF size, const QList<QPointF>& directions)
    {
        for (const QPointF direction : directions) {
            QRectF rect(QPointF(), size);
            rect.moveCenter(centreOf(node) + QPointF(direction.x() * (m_halfWidth + px(4) + size.width() / 2),
                                                     direction.y() * (m_radius + px(2) + size.height() / 2)));
            if (direction.x() == 0)
                rect.moveLeft(std::max(m_canvas.bounds().left(),
                                       std::min(rect.left(), m_canvas.bounds().right() - size.width())));
            if (m_canvas.bounds().adjusted(-1, -px(6), 1, px(6)).contains(rect) &&
                std::ranges::none_of(m_taken, [&rect](const QRectF& other) {
                    return other.adjusted(1, 1, -1, -1).intersects(rect);
                })) {
                m_taken << rect;
                return rect;
            }
        }
        return std::nullopt;
    }

    void addChange(const PictureNode& node)
    {
        const std::optional<QRectF> rect = node.change.isEmpty()
                                               ? std::nullopt
                                               : placeBeside(node, m_canvas.pillRect({}, node.change).size(),
                                                             {{0, -1}, {1, 0}, {-1, 0}, {0, 1}});
        if (rect)
            m_canvas.addPill({Role::Highlight, node.cell.key, node.change}, *rect, node.change,
                             m_canvas.runningColor());
    }

    void addResult(const PictureNode& node)
    {
        if (node.result.isEmpty() || m_canvas.hidesResults())
            return;
        const QString text = u"↩ "_s + node.result.left(10).remove(u'→');
        const QFont font = m_theme.codeFont(13, QFont::Bold);
        // In a list, an arrow to a null link goes straight down.
        const QList<QPointF> directions =
            m_isList ? QList<QPointF>{{0.62, 1.45}, {0, -1}} : QList<QPointF>{{0, 1}, {1, 0}, {-1, 0}};
        if (const std::optional<QRectF> rect =
                placeBeside(node, {textWidth(font, text) + px(3), px(15)}, directions))
            m_canvas.addText({Role::Label, node.cell.key, text}, *rect, text, font,
                             node.hasJustReturned ? m_canvas.runningColor() : m_theme.muted);
    }

    void addNames(const PictureNode& node)
    {
        if (node.names.isEmpty())
            return;
        // The side away from its parent has no edge.
        const auto isToNode = [&](const PictureEdge& edge) { return &m_figure.nodes[edge.to] == &node; };
        const auto edge = std::ranges::find_if(m_figure.edges, isToNode);
        qreal side = edge != m_figure.edges.end() && m_figure.nodes[edge->from].position.x() > node.position.x()
                         ? -1
                         : 1;
        // At a root, the steeper of its edges leaves more room.
        qreal lean = 0;
        for (const PictureEdge& down : edge == m_figure.edges.end() ? m_figure.edges : QList<PictureEdge>())
            lean += &m_figure.nodes[down.from] == &node
                        ? m_figure.nodes[down.to].position.x() - node.position.x()
                        : 0;
        side = lean > 0 ? -1 : side;
        const QList<QPointF> directions = m_isList ? QList<QPointF>{{0, -1.05}, {0, -1.7}, {0, 1.2}}
                                                   : QList<QPointF>{{side, 0}, {-side, 0}, {0, -1}, {0, 1}};
        if (const std::optional<QRectF> rect =
                placeBeside(node, m_canvas.pillRect({}, node.names).size(), directions))
            m_canvas.addPill({Role::Marker, 0, node.names}, *rect, node.names,
                             node.depth > 0 ? m_theme.depthColor(node.depth) : m_theme.muted);
    }

    SpriteCanvas& m_canvas;
    const Theme& m_theme;
    const Figure& m_figure;
    bool m_isList;
    QSizeF m_stride;
    qreal m_radius;
    qreal m_halfWidth;
    QPointF m_origin;
    QFont m_font;
    /// Where something is drawn already.
    QList<QRectF> m_taken;
};

} // namespace

void addLinkedSprites(SpriteCanvas& canvas, const Figure& figure, const QRectF& room)
{
    LinkedSprites(canvas, figure, room).add();
}

} // namespace rlab
