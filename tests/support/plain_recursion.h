#pragma once

#include "lessons/fractal/model/fractal_shape.h"
#include "lessons/maze/model/maze.h"
#include "trace/run.h"

// The lessons written again as a student would write them, to be compared with the product.
namespace rlab {

/// The state after one step.
struct PlainStep {
    StepKind kind = StepKind::Start;
    int calls = 0;
    int moves = 0;
    int outputLines = 0;
    /// The label or exact arguments of each call, outermost first, a returning one included.
    QStringList stack;
    QJsonObject stage;
};

struct PlainRun {
    QList<PlainStep> steps;
    QStringList output;
};

PlainRun plainHanoi(int discs);
PlainRun plainAdjacent(int discs);
PlainRun plainFractal(const FractalShape& shape, double epsilon);
PlainRun plainMaze(const Maze& maze);

/// Seeks every step of `run`, and describes the first that differs from `plain`. Empty if none does.
QString firstDifference(const Run& run, const PlainRun& plain);

} // namespace rlab
