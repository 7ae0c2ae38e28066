#pragma once

#include "lessons/fractal/model/fractal_solver.h"

namespace rlab {

Listing fractalListing(FractalShape::Mode mode);

} // namespace rlab
