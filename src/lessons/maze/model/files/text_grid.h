#pragma once

#include "lessons/maze/model/files/raw_maze_grid.h"

namespace rlab {

/// Finds the cells in a text. With `walls` given, it is read as blocks. Throws InputError.
RawMazeGrid gridFromText(const QString& text, const QString& walls = {});

} // namespace rlab
