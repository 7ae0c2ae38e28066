#pragma once

#include "export/vector/shape_recorder.h"

namespace rlab {

/// Returns a rectangle outside which the two pictures look the same.
QRect changedArea(const QList<BoundedShape>& before, const QList<BoundedShape>& after);

} // namespace rlab
