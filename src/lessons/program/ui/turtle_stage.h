#pragma once

#include "tracing/replay/trace_replay.h"
#include "ui/stage/stage.h"

namespace rlab {

/// Shows what a program's turtle draws, each stroke in the colour of the call that made it.
class TurtleStage final : public Stage {
public:
    TurtleStage();

    std::optional<Count> stepAt(QPointF point) const override;

private:
    void arrange() override;
    void paintStrokes(QPainter& painter) const;

    /// The run's strokes, joined and thinned where they are too many to see.
    std::vector<ProgramFacts::Stroke> m_strokes;
    QRectF m_bounds;
    std::weak_ptr<const Run> m_strokesOf;
    QTransform m_toScene;
};

} // namespace rlab
