#include "ui/panes/tree/tree_painter.h"

#include "trace/tree/tree_layout.h"
#include "ui/theme/drawing.h"

#include <QPainterPath>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// Finished calls are tinted and ticked, active ones solid, future ones a dashed outline.
struct NodeLook {
    QBrush fill;
    QPen outline = Qt::NoPen;
    QColor text;

    static NodeLook of(const TreeNode& node, TreeNode::State state, const Theme& theme)
    {
        // The node for the outer calls combines all three states.
        if (node.shape == TreeNode::Shape::Outer)
            return {theme.window, QPen(theme.faint, 1), theme.ink};
        const int depth = node.levels > 1 ? 0 : node.call.depth;
        switch (state) {
        case TreeNode::State::Active: return {theme.depthColor(depth), Qt::NoPen, theme.onColor};
        case TreeNode::State::Finished:
            return {mix(theme.card, theme.depthColor(depth), 0.2), Qt::NoPen, theme.ink};
        default: return {theme.card, QPen(theme.faint, 1, Qt::DashLine), theme.muted};
        }
    }
};

void paintNodeShape(QPainter& painter, const TreeNode& node, const QRectF& rect, const NodeLook& look,
                    const Theme& theme)
{
    if (node.shape != TreeNode::Shape::Fold) {
        drawBox(painter, rect, theme.px(node.levels > 1 ? 14 : 6), look.fill, look.outline);
        return;
    }
    // A fold widens downwards, like the subtree in it.
    const QPointF slant(theme.px(9), 0);
    QPainterPath path;
    path.addPolygon(
        QPolygonF{rect.topLeft() + slant, rect.topRight() - slant, rect.bottomRight(), rect.bottomLeft()});
    path.closeSubpath();
    drawShape(painter, path, look.fill, look.outline);
}

void paintNodeText(QPainter& painter, const TreeNode& node, const QRectF& rect, bool isFinished,
                   bool showsCounts, bool showsResult, const QColor& color, const Theme& theme)
{
    QString label = node.label;
    if (node.shape == TreeNode::Shape::Chain && !showsCounts)
        label = TreePainter::tr("chain");
    if (isFinished && node.levels == 1 && node.shape != TreeNode::Shape::Siblings &&
        !(showsResult && node.hasResultBelow()))
        label += node.result.isEmpty() || !showsResult ? u"✓"_s : u'↩' + node.result;
    QRectF line(rect.left(), rect.top() + theme.px(node.hasOrderTag ? treeTagHeight : 0), rect.width(),
                theme.px(treeLabelHeight));
    drawLabel(painter, line, label, theme.codeFont(treeLabelSize, QFont::Bold), color);

    line.setTop(line.bottom() - theme.px(3));
    line.setHeight(theme.px(treeDetailHeight));
    for (const QString& detail :
         showsCounts ? node.details : QStringList(node.details.isEmpty() ? 0 : 1, u"…"_s)) {
        drawLabel(painter, line, detail, theme.textFont(treeDetailSize, QFont::Medium), color);
        line.translate(0, line.height());
    }
    if (isFinished && showsResult && node.hasResultBelow())
        drawLabel(painter, line, u'↩' + node.result, theme.codeFont(treeDetailSize), color);
}

/// Red is for wasted work alone, so a base case that comes again has no colour.
std::optional<QColor> colorOf(const Repeat& repeat, const Theme& theme)
{
    if (repeat.kind == Repeat::Kind::Wasted)
        return theme.danger;
    return repeat.kind == Repeat::Kind::MemoHit ? std::optional(theme.comment) : std::nullopt;
}

} // namespace

bool TreePainter::isShown(const TreeNode& node) const
{
    const Count& step = renderState.snapshot().index();
    // The calls beneath a finished call would answer a question about one like it.
    if (renderState.hides(HiddenElement::NextStep) && node.parent >= 0 &&
        tree.nodes[node.parent].shape != TreeNode::Shape::Outer &&
        tree.nodes[node.parent].stateAt(step) == TreeNode::State::Finished)
        return false;
    return !renderState.hides(HiddenElement::Future) || node.stateAt(step) != TreeNode::State::Future;
}

Repeat TreePainter::repeatOf(const TreeNode& node) const
{
    return renderState.hides(HiddenElement::NextStep) ? Repeat() : node.repeat;
}

bool TreePainter::showsCountsOf(const TreeNode& node) const
{
    // A finished call of the same size would answer an open question.
    if (renderState.hides(HiddenElement::NextStep))
        return false;
    return (!renderState.hides(HiddenElement::Future) && !renderState.hides(HiddenElement::Totals)) ||
           (node.shape != TreeNode::Shape::Outer &&
            node.stateAt(renderState.snapshot().index()) == TreeNode::State::Finished);
}

void TreePainter::paint(QPainter& painter, const QRectF& visible) const
{
    Theme theme = renderState.theme;
    theme.scale = scale;
    paintEdges(painter, visible, false, theme);
    paintEdges(painter, visible, true, theme);
    for (const TreeNode& node : tree.nodes) {
        if (isShown(node) && visible.intersects(rectOf(node)))
            paintNode(painter, node, theme);
    }
}

void TreePainter::paintEdges(QPainter& painter, const QRectF& visible, bool active, const Theme& theme) const
{
    for (const TreeNode& node : tree.nodes) {
        const TreeNode::State state = node.stateAt(renderState.snapshot().index());
        if (node.parent < 0 || !isShown(node) || (state == TreeNode::State::Active) != active)
            continue;
        const QRectF above = rectOf(tree.nodes[node.parent]);
        const QRectF below = rectOf(node);
        const QPen pen = active ? QPen(theme.depthColor(node.call.depth), theme.px(2.6))
                                : QPen(theme.faint, std::max(1.0, theme.px(0.8)),
                                       state == TreeNode::State::Future ? Qt::DashLine : Qt::SolidLine);
        if (visible.intersects(above | below))
            drawSegments(painter, edgeTo(node), pen);
    }
}

QPolygonF TreePainter::edgeTo(const TreeNode& node) const
{
    const QRectF above = rectOf(tree.nodes[node.parent]);
    const QRectF below = rectOf(node);
    QPolygonF edge{{QPointF(above.center().x(), above.bottom())}};
    // It first goes straight down, past any taller node in the parent's row.
    if (const qreal rowBottom = below.top() - treeRowGap * scale; rowBottom > above.bottom() + 1)
        edge << QPointF(above.center().x(), rowBottom);
    return edge << QPointF(below.center().x(), below.top());
}

void TreePainter::paintNode(QPainter& painter, const TreeNode& node, const Theme& theme) const
{
    const QRectF rect = rectOf(node);
    const TreeNode::State state = node.stateAt(renderState.snapshot().index());
    const bool isOuter = node.shape == TreeNode::Shape::Outer;
    const bool isFinished = state == TreeNode::State::Finished && !isOuter;
    NodeLook look = NodeLook::of(node, state, theme);
    if (const std::optional<QColor> color = colorOf(repeatOf(node), theme))
        look.outline =
            QPen(*color, theme.px(1.8), state == TreeNode::State::Future ? Qt::DashLine : Qt::SolidLine);
    paintNodeShape(painter, node, rect, look, theme);
    paintNodeText(painter, node, rect, isFinished, showsCountsOf(node),
                  !renderState.hides(HiddenElement::NextStep), look.text, theme);
    if (node.hasOrderTag && (state != TreeNode::State::Future || showsCountsOf(node))) {
        drawLabel(painter, {rect.left(), rect.top() + theme.px(2), rect.width(), theme.px(treeTagHeight + 1)},
                  orderTag(node, repeatOf(node)), theme.textFont(treeTagSize),
                  state == TreeNode::State::Active ? look.text
                                                   : colorOf(repeatOf(node), theme).value_or(look.text));
    }

    const int selected = renderState.selectedDepth;
    const bool isSelected =
        isOuter ? selected < node.call.depth : state == TreeNode::State::Active && node.call.depth == selected;
    if (selected > 0 ? isSelected
                     : node.holdsCurrentCall(renderState.snapshot()) &&
                           !(isFinished && renderState.snapshot().atEnd())) {
        const qreal gap = theme.px(2.4);
        paintNodeShape(painter, node, rect.adjusted(-gap, -gap, gap, gap),
                       {Qt::NoBrush, QPen(theme.ink, theme.px(1.6)), {}}, theme);
    }
}

TreePainter TreePainter::fitted(const CallTree& tree, const RenderState& renderState, const QRectF& area,
                                qreal maxScale)
{
    const QSizeF size = tree.bounds.size().expandedTo({1, 1});
    const qreal scale = std::min({area.width() / size.width(), area.height() / size.height(), maxScale});
    return {tree, renderState, area.center() - tree.bounds.center() * scale, scale};
}

} // namespace rlab
