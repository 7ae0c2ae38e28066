#pragma once

#include "ui/panes/key_cursor.h"
#include "ui/stage/stage.h"

#include <QGraphicsView>

namespace rlab {

/// Shows a lesson's stage at the size of the view. The wheel zooms it and dragging pans it.
class StageView : public QGraphicsView {
    Q_OBJECT

public:
    explicit StageView(QWidget* parent = nullptr);

    Stage* stage() const { return qobject_cast<Stage*>(scene()); }
    /// `renderState` must belong to the lesson of `stage`.
    void present(Stage& stage, const RenderState& renderState);

signals:
    void stepPicked(const rlab::Count& step);

protected:
    bool event(QEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    bool isForStage(Qt::MouseButtons buttons) const;
    std::optional<Count> stepAt(QPointF point) const;

    std::optional<KeyGrid> keyGrid() const { return stage() ? stage()->keyGrid() : std::nullopt; }
    QPoint keyPlaceIn(const KeyGrid& grid) const;
    void movePointer(const KeyGrid& grid, QPoint direction, bool drags);
    void endKeyDrag();

    KeyCursor m_keys;
    /// The position of the keyboard pointer on a stage that is being edited, and the grid that it last moved
    /// in.
    QPoint m_keyPlace;
    QRect m_keyPlaces;
    bool m_isKeyDragging = false;
    RenderState m_state;
    QPointF m_draggedFrom;
};

} // namespace rlab
