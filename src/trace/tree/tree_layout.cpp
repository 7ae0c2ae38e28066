#include "trace/tree/tree_layout.h"

#include <QCoreApplication>

#include <algorithm>

namespace rlab {
namespace {

struct TreeLayoutText {
    Q_DECLARE_TR_FUNCTIONS(TreeLayoutText)
};

constexpr qreal nodeGap = 8;

/// Returns the width in Latin letters. A Chinese character is as wide as it is high.
qreal lengthOf(const QString& text)
{
    const auto isWide = [](QChar character) { return character.script() == QChar::Script_Han; };
    return static_cast<qreal>(text.size()) + 0.7 * static_cast<qreal>(std::ranges::count_if(text, isWide));
}

QSizeF sizeOf(const TreeNode& node)
{
    // Room for the tick or the result is kept from the start, so nothing shifts at a return.
    const qsizetype ending = node.hasResultBelow()
                                 ? std::max<qsizetype>(0, node.result.size() + 1 - node.label.size())
                                 : node.result.size() + 1;
    qreal width = (lengthOf(node.label) + static_cast<qreal>(ending)) * treeLabelSize * 0.605 + 12;
    for (const QString& line : node.details)
        width = std::max(width, lengthOf(line) * treeDetailSize * 0.58 + 14);
    if (node.hasOrderTag)
        width = std::max(width, lengthOf(orderTag(node, node.repeat)) * treeTagSize * 0.6 + 12);
    if (node.shape == TreeNode::Shape::Fold)
        width += 8 * static_cast<qreal>(node.details.size());
    const auto linesBelow = static_cast<qreal>(node.details.size() + (node.hasResultBelow() ? 1 : 0));
    return {width, (node.hasOrderTag ? treeTagHeight : 0) + treeLabelHeight + linesBelow * treeDetailHeight};
}

/// The left and right edge of a subtree in each of its rows.
using Contour = QList<std::pair<qreal, qreal>>;

class TreePacker {
public:
    explicit TreePacker(QList<TreeNode>& nodes)
        : m_nodes(nodes), m_children(nodes.size() + 1), m_offsets(nodes.size())
    {
        for (int index = 0; index < nodes.size(); ++index) {
            m_children[nodes[index].parent + 1] << index;
            nodes[index].rect = {QPointF(), sizeOf(nodes[index])};
        }
    }

    /// Sets each child's offset from `parent`, and returns the children's joint contour.
    Contour packChildren(int parent)
    {
        const QList<int>& children = m_children[parent + 1];
        Contour joint;
        for (const int child : children) {
            Contour own = packChildren(child);
            own.prepend({-m_nodes[child].rect.width() / 2, m_nodes[child].rect.width() / 2});
            for (int row = 0; row < std::min(joint.size(), own.size()); ++row)
                m_offsets[child] = std::max(m_offsets[child], joint[row].second + nodeGap - own[row].first);
            for (int row = 0; row < own.size(); ++row) {
                if (row == joint.size())
                    joint.append({own[row].first + m_offsets[child], 0});
                joint[row].second = own[row].second + m_offsets[child];
            }
        }
        const qreal middle = children.isEmpty() ? 0 : m_offsets[children.last()] / 2;
        for (const int child : children)
            m_offsets[child] -= middle;
        for (auto& [left, right] : joint) {
            left -= middle;
            right -= middle;
        }
        return joint;
    }

    QRectF place()
    {
        QList<int> rows;
        QList<qreal> rowHeights(m_nodes.size());
        for (const TreeNode& node : std::as_const(m_nodes)) {
            rows << (node.parent < 0 ? 0 : rows[node.parent] + 1);
            rowHeights[rows.last()] = std::max(rowHeights[rows.last()], node.rect.height());
        }
        QRectF bounds;
        for (int index = 0; index < m_nodes.size(); ++index) {
            TreeNode& node = m_nodes[index];
            QPointF top(m_offsets[index], 0);
            if (node.parent >= 0) {
                const QRectF& above = m_nodes[node.parent].rect;
                top += QPointF(above.center().x(), above.top() + rowHeights[rows[node.parent]] + treeRowGap);
            }
            node.rect.moveTopLeft(top - QPointF(node.rect.width() / 2, 0));
            bounds |= node.rect;
        }
        return bounds;
    }

private:
    QList<TreeNode>& m_nodes;
    /// Entry 0 holds the roots.
    QList<QList<int>> m_children;
    QList<qreal> m_offsets;
};

} // namespace

int treeRowsIn(qreal height, bool hasOrderTags)
{
    const qreal row = (hasOrderTags ? treeTagHeight : 0) + treeLabelHeight + treeRowGap;
    return static_cast<int>((height + treeRowGap - treeDetailHeight) / row);
}

QString orderTag(const TreeNode& node, const Repeat& repeat)
{
    constexpr int longest = 4;
    const QString digits = toDigits(node.call.number());
    const QString own = digits.size() <= longest ? u'#' + digits : u'…' + digits.right(longest - 1);
    if (repeat.kind == Repeat::Kind::MemoHit)
        return TreeLayoutText::tr("%1 memo").arg(own);
    return repeat.kind == Repeat::Kind::None ? own : TreeLayoutText::tr("%1 = #%2").arg(own).arg(repeat.call);
}

QRectF layOutTree(QList<TreeNode>& nodes)
{
    TreePacker packer(nodes);
    packer.packChildren(-1);
    return packer.place();
}

} // namespace rlab
