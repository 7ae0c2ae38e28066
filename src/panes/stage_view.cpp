#include "panes/stage_view.h"

#include <QWheelEvent>

namespace rlab {

StageView::StageView(QWidget* parent) : QGraphicsView(parent)
{
    setFrameShape(NoFrame);
    setAcceptDrops(false); // They go to the window.
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
}

void StageView::present(Stage& stage, const Picture& picture)
{
    m_picture = picture;
    stage.present(picture, viewport()->size());
    if (scene() != &stage)
        setScene(&stage);
}

void StageView::resizeEvent(QResizeEvent* event)
{
    if (stage())
        stage()->present(m_picture, viewport()->size());
    QGraphicsView::resizeEvent(event);
}

void StageView::wheelEvent(QWheelEvent* event)
{
    if (stage() && stage()->canZoom())
        stage()->zoomBy(std::pow(1.4, event->angleDelta().y() / 120.0), event->position());
}

bool StageView::isForStage(Qt::MouseButtons buttons) const
{
    return stage() && stage()->takesPointer() && buttons.testFlag(Qt::LeftButton);
}

void StageView::mousePressEvent(QMouseEvent* event)
{
    m_draggedFrom = event->position();
    if (isForStage(event->button()))
        emit stage() -> pointerPressed(event->position());
}

void StageView::mouseDoubleClickEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

void StageView::mouseMoveEvent(QMouseEvent* event)
{
    if (isForStage(event->buttons()))
        emit stage() -> pointerDragged(event->position());
    else if (stage() && stage()->zoom() > 1 && event->buttons() != Qt::NoButton)
        stage()->panBy(event->position() - std::exchange(m_draggedFrom, event->position()));
}

void StageView::mouseReleaseEvent(QMouseEvent* event)
{
    if (isForStage(event->button()))
        emit stage() -> pointerReleased();
}

} // namespace rlab
