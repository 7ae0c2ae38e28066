#include "panes/pane.h"

#include <QPainter>

namespace rlab {

void Pane::setPicture(const Picture& picture)
{
    m_picture = picture;
    update();
}

void Pane::paintEvent(QPaintEvent* /*event*/)
{
    if (m_picture.isEmpty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter);
}

} // namespace rlab
