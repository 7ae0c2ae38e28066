#pragma once

#include "lessons/fractal/model/fractal_run.h"

namespace rlab {

Caption fractalCaption(const FractalSnapshot& snapshot);
QString fractalPromise(const FractalVars& call);

} // namespace rlab
