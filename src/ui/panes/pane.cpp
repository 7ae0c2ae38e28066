#include "ui/panes/pane.h"

#include <QPainter>

namespace rlab {

void Pane::setRenderState(const RenderState& renderState)
{
    m_state = renderState;
    update();
}

void Pane::paintEvent(QPaintEvent* /*event*/)
{
    if (m_state.isEmpty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter);
}

} // namespace rlab
