#pragma once

#include "ui/theme/render_state.h"

#include <QWidget>

namespace rlab {

/// A widget that only paints a RenderState. Each pane's painting is a free function, so that it works on any
/// paint device.
class Pane : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    virtual void setRenderState(const RenderState& renderState);
    const RenderState& renderState() const { return m_state; }

protected:
    /// Not called while the RenderState is empty.
    virtual void paint(QPainter& painter) = 0;
    void paintEvent(QPaintEvent* event) override;

private:
    RenderState m_state;
};

} // namespace rlab
