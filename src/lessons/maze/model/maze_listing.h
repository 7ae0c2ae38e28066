#pragma once

#include "lessons/maze/model/maze_solver.h"

namespace rlab {

Listing mazeListing();

} // namespace rlab
