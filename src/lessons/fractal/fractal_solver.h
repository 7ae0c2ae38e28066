#pragma once

#include "lessons/fractal/fractal_shape.h"
#include "trace/listing.h"
#include "trace/tracer.h"

namespace rlab {

/// The lines of fractalListing() that a step can be on.
enum class FractalLine {
    Begin = 1,
    Test = 4,
    Output = 5,
    BaseReturn = 6,
    Mean = 8,
    Displace = 9,
    LeftHalf = 10,
    RightHalf = 12,
    Return = 14,
};

struct FractalVars {
    double left;
    double right;
    double width;
    Span span;
    /// Has a value from FractalLine::Mean on.
    double mid = 0;
};

Listing fractalListing(FractalShape::Mode mode);
void solveFractal(Tracer<FractalVars>& tracer, const FractalShape& shape, double epsilon,
                  bool hasBaseCase = true);

} // namespace rlab
