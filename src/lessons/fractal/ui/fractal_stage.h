#pragma once

#include "lessons/fractal/ui/fractal_axes.h"
#include "lessons/fractal/ui/fractal_outline.h"
#include "ui/stage/stage.h"

namespace rlab {

class FractalSnapshot;

class FractalStage final : public Stage {
public:
    FractalStage();

    bool canZoom() const override;
    /// The line as it is drawn at this instant.
    const FractalOutline& outline() const { return m_outline; }

private:
    void arrange() override;
    qreal maxZoom() const override;
    QRectF window() const override;
    QPointF placeOfCurrentCall() const override;
    Camera closeUp(const Snapshot& snapshot) const override;

    const FractalSnapshot& shown() const;
    /// True while the depth of a finished line is changing.
    bool isMorphing() const;
    FractalOutline::Weight displacementWeight() const;
    double frontier() const;

    void paintActiveSpan(QPainter& painter) const;
    void paintLine(QPainter& painter) const;
    void paintMidpoint(QPainter& painter) const;
    void stroke(QPainter& painter, const QPolygonF& points, const QPen& pen) const;

    FractalAxes m_axes;
    FractalOutline m_outline;
};

} // namespace rlab
