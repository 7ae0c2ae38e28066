#include "panes/stage_view.h"

#include <QWheelEvent>

namespace rlab {

StageView::StageView(QWidget* parent) : QGraphicsView(parent)
{
    setFrameShape(NoFrame);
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

void StageView::mousePressEvent(QMouseEvent* event)
{
    m_draggedFrom = event->position();
}

void StageView::mouseMoveEvent(QMouseEvent* event)
{
    if (stage() && stage()->zoom() > 1 && event->buttons().testFlag(Qt::LeftButton))
        stage()->panBy(event->position() - std::exchange(m_draggedFrom, event->position()));
}

} // namespace rlab
