#pragma once

#include "lessons/fractal/ui/fractal_axes.h"
#include "ui/stage/stage.h"

namespace rlab {

class ProgramRun;

/// The fractal's stage for a program that prints a height a line.
class HeightsStage final : public Stage {
public:
    HeightsStage();

private:
    void arrange() override;
    void paintLine(QPainter& painter) const;

    FractalAxes m_axes;
    /// All the heights, but no more than a few to a pixel. x is a share of the width.
    QPolygonF m_points;
    std::weak_ptr<const Run> m_pointsOf;
};

} // namespace rlab
