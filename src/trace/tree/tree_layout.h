#pragma once

#include "trace/tree/call_tree.h"

// Lengths are pixels at scale 1. Labels are set in a fixed-width font, so no font is needed here.
namespace rlab {

constexpr qreal treeLabelSize = 13;
constexpr qreal treeLabelHeight = 23;
constexpr qreal treeDetailSize = 12;
constexpr qreal treeDetailHeight = 13;
constexpr qreal treeTagSize = 11;
constexpr qreal treeTagHeight = 11;
/// Edges run only in this gap between two rows, so they cross no label.
constexpr qreal treeRowGap = 14;

int treeRowsIn(qreal height, bool hasOrderTags);

/// "#5": the node's place in the order of calls. A long number keeps only its last digits. "#7 = #4" for a call
/// that repeats another.
QString orderTag(const TreeNode& node, const Repeat& repeat);

/// Gives each node its rect: parents centred above their children, and no two overlapping.
/// Returns the bounds.
QRectF layOutTree(QList<TreeNode>& nodes);

} // namespace rlab
