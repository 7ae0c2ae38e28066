#include "panes/stage_view.h"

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

} // namespace rlab
