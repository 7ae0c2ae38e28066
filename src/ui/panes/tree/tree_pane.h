#pragma once

#include "playback/worker.h"
#include "ui/panes/key_cursor.h"
#include "ui/panes/pane.h"
#include "ui/panes/tree/tree_painter.h"

namespace rlab {

/// The call tree. Its shape is built on the worker. Which calls are finished, active or still to come is read
/// from the RenderState, so that part never lags behind the stage.
class TreePane : public Pane {
    Q_OBJECT

public:
    explicit TreePane(QWidget* parent = nullptr);

    /// Call it before the first setRenderState().
    void setWorker(Worker& worker) { m_jobs = std::make_unique<LatestJobQueue>(worker); }
    void setRenderState(const RenderState& renderState) override;
    void setDetail(int detail);
    /// While following, a view that the user has moved stays only until the current call leaves it.
    void setFollowing(bool following);

    void zoomBy(qreal factor, QPointF anchor);
    void zoomOnCurrentCall(qreal factor);
    /// Shows all the nodes that are open.
    void fit();

    bool isIdle() const { return !m_jobs->isBusy(); }
    const CallTree& tree() const { return m_tree; }
    TreePainter treePainter() const { return {m_tree, renderState(), m_origin, m_scale}; }

signals:
    void stepPicked(const rlab::Count& step);

protected:
    void paint(QPainter& painter) override;
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    QRectF area() const;
    qreal usualScale() const;
    const TreeNode* nodeAt(QPointF point) const;
    const TreeNode* currentNode() const;
    QString describe(const TreeNode& node) const;

    /// Opens a folded node, or folds a call.
    void toggle(const TreeNode& node);
    void activate(const TreeNode& node);
    void useKey(Qt::Key key);
    const TreeNode* chosenNode() const;
    void rebuild();
    void adopt(const CallTree& tree);
    const TreeNode* anchorIn(const CallTree& tree) const;
    void reveal(const TreeNode& node);
    void frameTree();
    void pinViewAt(QPointF origin);

    std::unique_ptr<LatestJobQueue> m_jobs;
    TreeRequest m_request;
    std::optional<TreeRequest> m_submittedRequest;
    CallTree m_tree;

    QPointF m_origin;
    qreal m_scale = 1;
    /// The user's zoom factor. Zooming out makes space for more calls.
    qreal m_zoom = 1;
    bool m_isViewPinned = false;
    bool m_following = true;

    /// The call that stays in place when the tree is rebuilt while m_isHeld is true.
    Count m_anchorCall = 0;
    bool m_revealsAnchor = false;
    KeyCursor m_keys;
    /// The number of the call that the arrow keys have chosen, or 0.
    Count m_chosenCall = 0;
    QPointF m_pressedAt;
    QPointF m_originAtPress;
    bool m_dragged = false;
};

} // namespace rlab
