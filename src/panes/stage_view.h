#pragma once

#include "stage/stage.h"

#include <QGraphicsView>

namespace rlab {

/// Shows a lesson's stage at the size of the view. The wheel zooms it and dragging pans it.
class StageView : public QGraphicsView {
    Q_OBJECT

public:
    explicit StageView(QWidget* parent = nullptr);

    Stage* stage() const { return static_cast<Stage*>(scene()); }
    /// `picture` belongs to the lesson of `stage`.
    void present(Stage& stage, const Picture& picture);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    bool isForStage(Qt::MouseButtons buttons) const;

    Picture m_picture;
    QPointF m_draggedFrom;
};

} // namespace rlab
