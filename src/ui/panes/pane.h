#pragma once

#include "ui/theme/render_state.h"

#include <QWidget>

namespace rlab {

/// A widget that only paints the picture. The painting itself is a free function of each pane, so
/// that it can go to any device.
class Pane : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    virtual void setRenderState(const RenderState& renderState);
    const RenderState& renderState() const { return m_state; }

protected:
    /// Not called before the first picture.
    virtual void paint(QPainter& painter) = 0;
    void paintEvent(QPaintEvent* event) override;

private:
    RenderState m_state;
};

} // namespace rlab
