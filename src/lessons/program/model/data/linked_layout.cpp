#include "lessons/program/model/data/linked_layout.h"

namespace rlab {
namespace {

void placeSubtree(LinkedLayout& layout, const LinkedShape& shape, const LinkedShape::Node& node, int level)
{
    const quint64 key = node.place.key();
    layout.positions.insert(key, {});
    layout.levels = std::max(layout.levels, level + 1);
    const QList<Place> children = node.children();
    const bool isBinary = !node.hasListOfChildren && children.size() == 2;
    QList<qreal> columns;
    std::optional<qreal> own;
    for (qsizetype index = 0; index < children.size(); ++index) {
        if (isBinary && index == 1)
            own = layout.columns++;
        const LinkedShape::Node* child = shape.find(children[index]);
        if (child && !layout.positions.contains(child->place.key())) {
            placeSubtree(layout, shape, *child, level + 1);
            columns << layout.positions[child->place.key()].x();
        }
    }
    // Leaves stand side by side, so they need two columns each, as in a binary tree.
    if (!own)
        own = columns.isEmpty() ? std::exchange(layout.columns, layout.columns + 2) + 0.5
                                : (columns.first() + columns.last()) / 2;
    layout.positions[key] = QPointF(*own, level);
}

} // namespace

LinkedLayout LinkedLayout::ofTrees(const LinkedShape& shape)
{
    LinkedLayout layout;
    for (const int root : shape.roots()) {
        layout.columns += layout.columns > 0 ? 1 : 0;
        placeSubtree(layout, shape, shape.nodes[root], 0);
    }
    return layout;
}

LinkedLayout LinkedLayout::ofLists(const LinkedShape& shape)
{
    LinkedLayout layout{.positions = {}, .levels = 1};
    for (const int root : shape.roots()) {
        for (const LinkedShape::Node* node = &shape.nodes[root];
             node && !layout.positions.contains(node->place.key());
             node = shape.find(node->children().value(0)))
            layout.positions.insert(node->place.key(), QPointF(layout.columns++, 0));
    }
    return layout;
}

} // namespace rlab
