#pragma once

#include "lessons/maze/model/files/grid_lines.h"
#include "lessons/maze/model/files/raw_maze_grid.h"

// Mazes drawn as `+--+` or `o---o`, with a cell 2, 3 or 4 columns wide and 2 lines high.
namespace rlab {

bool looksLikeThinWalls(const GridLines& grid);
/// Throws InputError, with line and column.
RawMazeGrid thinWallGrid(const GridLines& grid);

} // namespace rlab
