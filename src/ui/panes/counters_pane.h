#pragma once

#include "ui/panes/pane.h"

namespace rlab {

/// Depends on the run's totals and not on the step, so the layout holds still during a run.
qreal countersHeight(const Run& run, qreal width, const Theme& theme);
/// Calls, moves and depth: three cards, or three rows where the numbers are too long for that.
void paintCounters(QPainter& painter, const QRectF& rect, const RenderState& renderState);

class CountersPane : public Pane {
    Q_OBJECT

public:
    using Pane::Pane;

    void setRenderState(const RenderState& renderState) override;

protected:
    void paint(QPainter& painter) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitHeight();
};

} // namespace rlab
