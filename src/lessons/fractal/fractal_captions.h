#pragma once

#include "lessons/fractal/fractal_run.h"

namespace rlab {

Caption fractalCaption(const FractalSnapshot& snapshot);
QString fractalPromise(const QString& left, const QString& right);

} // namespace rlab
