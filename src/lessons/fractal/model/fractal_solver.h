#pragma once

#include "lessons/fractal/model/fractal_shape.h"
#include "trace/computed/tracer.h"
#include "trace/listing.h"

namespace rlab {

/// In the order in which a call runs them.
enum class FractalStatement { Begin, Test, Output, BaseReturn, Mean, Displace, LeftHalf, RightHalf, Return };

struct FractalVars {
    double left;
    double right;
    double width;
    Span span;
    /// Has a value from FractalStatement::Mean on.
    double mid = 0;
};

void solveFractal(Tracer<FractalVars>& tracer, const FractalShape& shape, double epsilon,
                  bool hasBaseCase = true);

} // namespace rlab
