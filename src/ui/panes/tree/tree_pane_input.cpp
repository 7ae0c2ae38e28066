// What the mouse and the keys do in the call tree.
#include "ui/panes/tree/tree_pane.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QTextDocument>
#include <QToolTip>

namespace rlab {

const TreeNode* TreePane::nodeAt(QPointF point) const
{
    const TreePainter painter = treePainter();
    const auto found = std::ranges::find_if(m_tree.nodes, [&](const TreeNode& node) {
        return painter.isShown(node) && painter.rectOf(node).contains(point);
    });
    return found == m_tree.nodes.end() ? nullptr : &*found;
}

QString TreePane::describe(const TreeNode& node) const
{
    QStringList lines;
    if (node.levels == 1 && node.shape != TreeNode::Shape::Siblings) {
        if (const Repeat repeat = treePainter().repeatOf(node); repeat.kind == Repeat::Kind::MemoHit)
            lines << tr("Uses the result that call %1 worked out").arg(toGroupedDigits(repeat.call));
        else if (repeat.kind != Repeat::Kind::None)
            lines << tr("The same arguments as call %1").arg(toGroupedDigits(repeat.call));
        lines << node.signature
              << tr("Call %1, at depth %2")
                     .arg(toGroupedDigits(node.call.number()), toGroupedDigits(node.call.depth));
        if (treePainter().showsCountsOf(node))
            lines << tr("%1 and %2 in all")
                         .arg(callsPhrase(node.call.size.calls), movesPhrase(node.call.size.moves));
        if (node.helperCalls > 0)
            lines << tr("Its calls of helper functions are folded. Its menu opens them.");
    }
    lines << (node.shape == TreeNode::Shape::Call || node.shape == TreeNode::Shape::Siblings
                  ? tr("Click to go there")
                  : tr("Click to open"));
    return Qt::convertFromPlainText(lines.join(u'\n'), Qt::WhiteSpaceNoWrap);
}

bool TreePane::event(QEvent* event)
{
    if (const std::optional<Qt::Key> key = m_keys.keyOf(event, {Qt::Key_Up, Qt::Key_Down, Qt::Key_Return})) {
        useKey(*key);
        return true;
    }
    if (event->type() != QEvent::ToolTip)
        return Pane::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const TreeNode* node = nodeAt(help->pos());
    QToolTip::showText(help->globalPos(), node ? describe(*node) : QString(), this);
    return true;
}

void TreePane::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->position();
    m_originAtPress = m_origin;
    m_dragged = false;
}

void TreePane::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF moved = event->position() - m_pressedAt;
    if (event->buttons().testFlag(Qt::LeftButton) &&
        (m_dragged || moved.manhattanLength() >= QApplication::startDragDistance())) {
        m_dragged = true;
        pinViewAt(m_originAtPress + moved);
    }
    setCursor(nodeAt(event->position()) ? Qt::PointingHandCursor : Qt::OpenHandCursor);
}

void TreePane::mouseReleaseEvent(QMouseEvent* event)
{
    const TreeNode* node = nodeAt(event->position());
    if (!node || m_dragged || event->button() != Qt::LeftButton)
        return;
    activate(*node);
}

void TreePane::activate(const TreeNode& node)
{
    if (node.shape == TreeNode::Shape::Call || node.shape == TreeNode::Shape::Siblings)
        emit stepPicked(node.call.beginStep());
    else
        toggle(node);
}

const TreeNode* TreePane::chosenNode() const
{
    const auto found = std::ranges::find_if(m_tree.nodes, [this](const TreeNode& node) {
        return node.call.number() == m_chosenCall && node.shape != TreeNode::Shape::Outer;
    });
    return found == m_tree.nodes.end() ? nullptr : &*found;
}

/// Up and Down go through the shown calls, in the order in which they are made.
void TreePane::useKey(Qt::Key key)
{
    if (key != Qt::Key_Return) {
        std::set<Count> shown;
        for (const TreeNode& node : std::as_const(m_tree.nodes)) {
            if (treePainter().isShown(node))
                shown.insert(node.call.number());
        }
        const auto next =
            key == Qt::Key_Down ? shown.upper_bound(m_chosenCall) : shown.lower_bound(m_chosenCall);
        if (next != (key == Qt::Key_Down ? shown.end() : shown.begin()))
            m_chosenCall = key == Qt::Key_Down ? *next : *std::prev(next);
    }
    if (const TreeNode* node = chosenNode()) {
        setAccessibleDescription(node->signature);
        key == Qt::Key_Return ? activate(*node) : reveal(*node);
    }
}

void TreePane::wheelEvent(QWheelEvent* event)
{
    zoomBy(std::pow(1.15, event->angleDelta().y() / 120.0), event->position());
}

void TreePane::contextMenuEvent(QContextMenuEvent* event)
{
    const TreeNode* pointedAt =
        event->reason() == QContextMenuEvent::Keyboard ? chosenNode() : nodeAt(event->pos());
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (pointedAt && pointedAt->shape != TreeNode::Shape::Outer &&
        pointedAt->shape != TreeNode::Shape::Siblings) {
        const TreeNode node = *pointedAt;
        menu->addAction(tr("Go to this call"), this, [this, node] { emit stepPicked(node.call.beginStep()); });
        menu->addAction(tr("Go to its return"), this,
                        [this, node] { emit stepPicked(node.call.returnStep()); });
        const bool isOpen = node.shape == TreeNode::Shape::Call;
        if (node.helperCalls > 0)
            menu->addAction(tr("Show its helper calls"), this, [this, node] {
                m_request.opened.insert(node.call.number());
                rebuild();
            });
        const bool leadsHere = node.stateAt(m_request.around) == TreeNode::State::Active &&
                               !node.holdsCurrentCall(renderState().snapshot());
        menu->addAction(isOpen ? tr("Fold") : tr("Open"), this, [this, node] { toggle(node); })
            ->setEnabled(!isOpen || (node.call.size.calls > 1 && !leadsHere));
    }
    menu->addAction(tr("Reset folds and zoom"), this, [this] {
        m_request = {.around = renderState().snapshot().index(), .room = {}, .detail = m_request.detail};
        m_zoom = 1;
        m_isViewPinned = false;
        frameTree();
        rebuild();
    });
    menu->popup(event->globalPos());
}

} // namespace rlab
