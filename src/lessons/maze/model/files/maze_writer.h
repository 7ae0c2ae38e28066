#pragma once

#include "lessons/maze/model/maze.h"

#include <QString>

namespace rlab {

/// Plain text in the maze's own style, which parseMaze() reads back the same with no hint.
QString mazeAsText(const Maze& maze);

} // namespace rlab
