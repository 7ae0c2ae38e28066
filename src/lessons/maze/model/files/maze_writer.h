#pragma once

#include "lessons/maze/model/maze.h"

#include <QString>

namespace rlab {

/// Returns plain text in the maze's own style. parseMaze() reads it back unchanged and needs no hints.
QString mazeAsText(const Maze& maze);

} // namespace rlab
