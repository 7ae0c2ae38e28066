#pragma once

#include "look/picture.h"
#include "tree/call_tree.h"

class QPainter;

namespace rlab {

/// A call tree at one step, at one place and size.
struct TreePainter {
    const CallTree& tree;
    const Picture& picture;
    /// Where the tree's (0, 0) lies, and how many pixels its unit takes.
    QPointF origin;
    qreal scale = 1;

    QRectF rectOf(const TreeNode& node) const
    {
        return {origin + node.rect.topLeft() * scale, node.rect.size() * scale};
    }
    bool isShown(const TreeNode& node) const;
    /// A count of calls still to come would give away what is hidden.
    bool showsCountsOf(const TreeNode& node) const;

    /// Nothing while a question is open, since the earlier call would be the answer.
    Repeat repeatOf(const TreeNode& node) const;
    /// Nodes outside `visible` are left out.
    void paint(QPainter& painter, const QRectF& visible) const;

    /// With all of the tree in the middle of `area`.
    static TreePainter fitted(const CallTree& tree, const Picture& picture, const QRectF& area,
                              qreal mostScale);

private:
    void paintEdges(QPainter& painter, const QRectF& visible, bool active, const Theme& theme) const;
    void paintNode(QPainter& painter, const TreeNode& node, const Theme& theme) const;
};

} // namespace rlab
