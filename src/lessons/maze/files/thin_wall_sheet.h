#pragma once

#include "lessons/maze/files/grid_lines.h"
#include "lessons/maze/files/maze_sheet.h"

// Mazes drawn as `+--+` or `o---o`, with a cell 2, 3 or 4 columns wide and 2 lines high.
namespace rlab {

bool looksLikeThinWalls(const GridLines& grid);
/// Throws Refusal, with line and column.
MazeSheet thinWallSheet(const GridLines& grid);

} // namespace rlab
