#include "ui/panes/tree/tree_pane.h"

#include "ui/theme/drawing.h"

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// The tree shrinks to this scale at most in order to fit. Beyond that it is folded.
constexpr qreal leastReadableScale = 0.85;
constexpr int callsOpenedAtOnce = 4;

QPointF topOf(const TreeNode& node)
{
    return {node.rect.center().x(), node.rect.top()};
}

/// The offset along one axis that centres the tree if it fits, and otherwise `focus` as far as it can.
qreal offsetShowing(qreal focus, qreal treeStart, qreal treeEnd, qreal viewStart, qreal viewEnd)
{
    if (treeEnd - treeStart <= viewEnd - viewStart)
        return (viewStart + viewEnd - treeStart - treeEnd) / 2;
    return std::clamp((viewStart + viewEnd) / 2 - focus, viewEnd - treeEnd, viewStart - treeStart);
}

} // namespace

TreePane::TreePane(QWidget* parent) : Pane(parent)
{
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
}

QRectF TreePane::area() const
{
    const Theme& theme = renderState().theme;
    return QRectF(rect()).adjusted(theme.px(6), theme.px(6), -theme.px(6), -theme.px(5));
}

/// Limits enlarged text so that four rows stay visible.
qreal TreePane::usualScale() const
{
    return m_zoom * std::min(renderState().theme.scale, std::max(1.0, height() / 135.0));
}

void TreePane::setRenderState(const RenderState& renderState)
{
    const bool isNewRun =
        this->renderState().isEmpty() || this->renderState().snapshot().run() != renderState.snapshot().run();
    const bool stepped = this->renderState().motion.to != renderState.motion.to;
    Pane::setRenderState(renderState);
    if (isNewRun) {
        m_jobs->cancel();
        m_request = {.around = renderState.snapshot().index(), .room = {}, .detail = m_request.detail};
        m_submittedRequest.reset();
        m_tree = {};
        m_zoom = 1;
        m_isViewPinned = false;
    } else if (stepped && m_following) {
        const TreeNode* current = currentNode();
        m_isViewPinned = m_isViewPinned && current && current->shape == TreeNode::Shape::Call &&
                         QRectF(rect()).contains(treePainter().rectOf(*current));
        if (!m_isViewPinned) {
            m_request.around = renderState.snapshot().index();
            m_request.moreOuterCalls = 0;
        }
    }
    rebuild();
}

void TreePane::setDetail(int detail)
{
    m_request.detail = detail;
    rebuild();
}

void TreePane::setFollowing(bool following)
{
    m_following = following;
    m_isViewPinned = !following;
    if (!following || renderState().isEmpty())
        return;
    m_request.around = renderState().snapshot().index();
    frameTree();
    rebuild();
}

void TreePane::rebuild()
{
    if (renderState().isEmpty() || !isVisible() || renderState().snapshot().run()->isComparison())
        return;
    m_request.room = area().size() / (usualScale() * leastReadableScale);
    if (m_submittedRequest == m_request)
        return;
    m_submittedRequest = m_request;
    m_jobs->submit([run = renderState().snapshot().run(),
                    request = m_request](const std::stop_token&) { return CallTree::of(*run, request); },
                   [this](const CallTree& tree) { adopt(tree); });
}

void TreePane::adopt(const CallTree& tree)
{
    const CallTree old = std::exchange(m_tree, tree);
    const TreeNode* before = anchorIn(old);
    const TreeNode* anchor = anchorIn(m_tree);
    if (!m_isViewPinned || !before || !anchor) {
        frameTree();
        return;
    }
    pinViewAt(m_origin + (topOf(*before) - topOf(*anchor)) * m_scale);
    if (std::exchange(m_revealsAnchor, false))
        reveal(*anchor);
}

/// Anchor 0 means the top node, whichever call that is.
const TreeNode* TreePane::anchorIn(const CallTree& tree) const
{
    const auto found = std::ranges::find_if(tree.nodes, [this](const TreeNode& node) {
        return m_anchorCall == 0 ||
               (node.call.number() == m_anchorCall && node.shape != TreeNode::Shape::Outer);
    });
    return found == tree.nodes.end() ? nullptr : &*found;
}

/// Shifts the view no more than it takes to show a node and its children.
void TreePane::reveal(const TreeNode& node)
{
    const TreePainter painter = treePainter();
    QRectF wanted = painter.rectOf(node);
    for (const TreeNode& child : std::as_const(m_tree.nodes)) {
        if (child.parent >= 0 && &m_tree.nodes.at(child.parent) == &node)
            wanted |= painter.rectOf(child);
    }
    const QRectF view = area();
    const auto shift = [](qreal roomBefore, qreal roomAfter) {
        return std::max(-roomBefore, std::min(0.0, roomAfter));
    };
    pinViewAt(m_origin + QPointF(shift(wanted.left() - view.left(), view.right() - wanted.right()),
                                 shift(wanted.top() - view.top(), view.bottom() - wanted.bottom())));
}

void TreePane::frameTree()
{
    update();
    if (m_tree.nodes.isEmpty())
        return;
    const QRectF view = area();
    const qreal usual = usualScale();
    const qreal fitting =
        std::min(view.width() / m_tree.bounds.width(), view.height() / m_tree.bounds.height());
    // Only a tree that the user has enlarged or opened may be cut off.
    const bool mayPan = m_zoom > 1 || !m_request.opened.empty() || m_request.moreOuterCalls > 0;
    const qreal least = usual * leastReadableScale;
    m_scale = !mayPan || fitting >= least * 0.78
                  ? std::min(fitting, usual * (renderState().snapshot().run()->hasPicture() ? 1.1 : 1.5))
                  : least;

    const TreeNode* current = currentNode();
    const QPointF focus = (current ? current : &m_tree.nodes.first())->rect.center() * m_scale;
    const QRectF bounds(m_tree.bounds.topLeft() * m_scale, m_tree.bounds.size() * m_scale);
    m_origin = {offsetShowing(focus.x(), bounds.left(), bounds.right(), view.left(), view.right()),
                offsetShowing(focus.y(), bounds.top(), bounds.bottom(), view.top(), view.bottom())};
}

void TreePane::pinViewAt(QPointF origin)
{
    if (renderState().isEmpty())
        return;
    // The tree cannot be dragged past the middle of the pane, and so never out of sight.
    const QPointF middle = area().center();
    const QRectF& bounds = m_tree.bounds;
    m_origin = {
        std::clamp(origin.x(), middle.x() - bounds.right() * m_scale, middle.x() - bounds.left() * m_scale),
        std::clamp(origin.y(), middle.y() - bounds.bottom() * m_scale, middle.y() - bounds.top() * m_scale)};
    m_isViewPinned = true;
    update();
}

void TreePane::zoomBy(qreal factor, QPointF anchor)
{
    const qreal zoom = std::clamp(m_zoom * factor, 0.6, 3.0);
    const qreal change = zoom / std::exchange(m_zoom, zoom);
    m_scale *= change;
    if (m_isViewPinned || zoom > 1) {
        const TreeNode* pointedAt = nodeAt(anchor);
        m_anchorCall = pointedAt ? pointedAt->call.number() : m_anchorCall;
        pinViewAt(anchor + (m_origin - anchor) * change);
    } else {
        frameTree();
    }
    if (zoom <= 1)
        rebuild();
}

void TreePane::zoomOnCurrentCall(qreal factor)
{
    const TreeNode* current = renderState().isEmpty() ? nullptr : currentNode();
    const QPointF place = current ? treePainter().rectOf(*current).center() : QPointF(-1, -1);
    if (!QRectF(rect()).contains(place)) {
        zoomBy(factor, rect().center());
        return;
    }
    zoomBy(factor, place);
    if (m_isViewPinned)
        reveal(*current);
}

void TreePane::fit()
{
    if (m_tree.nodes.isEmpty())
        return;
    const TreePainter fitted = TreePainter::fitted(m_tree, renderState(), area(), renderState().theme.px(1.1));
    m_scale = fitted.scale;
    m_zoom = std::min(m_zoom, 1.0);
    pinViewAt(fitted.origin);
}

void TreePane::toggle(const TreeNode& node)
{
    m_anchorCall = node.call.number();
    m_revealsAnchor = true;
    m_isViewPinned = true;
    if (node.shape == TreeNode::Shape::Outer) {
        m_request.moreOuterCalls += callsOpenedAtOnce;
        m_anchorCall = 0;
    } else if (node.shape == TreeNode::Shape::Call) {
        m_request.opened.erase(m_anchorCall);
        m_request.folded.insert(m_anchorCall);
    } else {
        for (int call = 0; call < std::min(node.levels, callsOpenedAtOnce); ++call) {
            m_request.folded.erase(m_anchorCall + call);
            m_request.opened.insert(m_anchorCall + call);
        }
    }
    rebuild();
}

const TreeNode* TreePane::currentNode() const
{
    const auto found = std::ranges::find_if(
        m_tree.nodes, [this](const TreeNode& node) { return node.holdsCurrentCall(renderState().snapshot()); });
    return found == m_tree.nodes.end() ? nullptr : &*found;
}

void TreePane::paint(QPainter& painter)
{
    const Theme& theme = renderState().theme;
    const TreePainter tree = treePainter();
    tree.paint(painter, rect());
    if (const TreeNode* chosen = chosenNode(); chosen && m_keys.isActive())
        drawBox(painter, tree.rectOf(*chosen).adjusted(-5, -5, 5, 5), 9, Qt::NoBrush, QPen(theme.accent, 2.5));
    if (renderState().snapshot().done().calls == 0 &&
        (renderState().hides(HiddenElement::Future) || renderState().snapshot().run()->total().calls == 0))
        drawLabel(painter, rect(), tr("No call has been made"), theme.textFont(14), theme.muted);

    const QRectF title(theme.px(8), theme.px(4),
                       textWidth(theme.textFont(13, QFont::DemiBold), tr("Call tree")), theme.px(18));
    const auto coversTitle = [&](const TreeNode& node) { return tree.rectOf(node).intersects(title); };
    if (std::ranges::none_of(m_tree.nodes, coversTitle))
        drawLabel(painter, title, tr("Call tree"), theme.textFont(13, QFont::DemiBold), theme.muted);
}

void TreePane::resizeEvent(QResizeEvent* /*event*/)
{
    m_isViewPinned = !m_following;
    frameTree();
    rebuild();
}

void TreePane::showEvent(QShowEvent* /*event*/)
{
    rebuild();
}

} // namespace rlab
