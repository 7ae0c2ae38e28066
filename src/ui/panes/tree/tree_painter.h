#pragma once

#include "trace/tree/call_tree.h"
#include "ui/theme/render_state.h"

#include <QCoreApplication>
#include <QPolygonF>

class QPainter;

namespace rlab {

/// Paints a call tree at one step, at a given position and scale.
struct TreePainter {
    Q_DECLARE_TR_FUNCTIONS(TreePainter)

public:
    const CallTree& tree;
    const RenderState& renderState;
    /// Where the tree's (0, 0) lies, and how many pixels its unit takes.
    QPointF origin;
    qreal scale = 1;

    QRectF rectOf(const TreeNode& node) const
    {
        return {origin + node.rect.topLeft() * scale, node.rect.size() * scale};
    }
    /// The line from its parent, which it must have.
    QPolygonF edgeTo(const TreeNode& node) const;
    bool isShown(const TreeNode& node) const;
    /// False where a count of future calls would reveal what is hidden.
    bool showsCountsOf(const TreeNode& node) const;

    /// Returns no repeat during a Predict question, because the earlier call would reveal the answer.
    Repeat repeatOf(const TreeNode& node) const;
    /// Nodes outside `visible` are left out.
    void paint(QPainter& painter, const QRectF& visible) const;

    /// Returns a painter that centres the whole tree in `area`.
    static TreePainter fitted(const CallTree& tree, const RenderState& renderState, const QRectF& area,
                              qreal maxScale);

private:
    void paintEdges(QPainter& painter, const QRectF& visible, bool active, const Theme& theme) const;
    void paintNode(QPainter& painter, const TreeNode& node, const Theme& theme) const;
};

} // namespace rlab
