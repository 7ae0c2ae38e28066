#pragma once

#include "lessons/fractal/ui/fractal_axes.h"
#include "ui/stage/stage.h"

namespace rlab {

class ProgramRun;

/// A stage like the fractal's, for a program that prints one height per line.
class HeightsStage final : public Stage {
public:
    HeightsStage();

private:
    void arrange() override;
    void paintLine(QPainter& painter) const;

    FractalAxes m_axes;
    /// The heights, reduced to a few per pixel. x is a fraction of the width.
    QPolygonF m_points;
    std::weak_ptr<const Run> m_pointsOf;
};

} // namespace rlab
