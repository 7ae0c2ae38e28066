#pragma once

#include "lessons/program/model/data/linked_shape.h"

#include <QPointF>

namespace rlab {

/// Places for the nodes of trees that stand side by side. x counts columns, and y levels.
struct LinkedLayout {
    QHash<quint64, QPointF> positions;
    int columns = 0;
    int levels = 0;

    /// A binary tree has a column for each node, in order, so a search tree reads from left to right.
    static LinkedLayout ofTrees(const LinkedShape& shape);
    /// The nodes in one row, each chain in the order of its links.
    static LinkedLayout ofLists(const LinkedShape& shape);
};

} // namespace rlab
