#pragma once

#include "lessons/maze/maze.h"

#include <QString>

namespace rlab {

/// Reads a block maze: `#` is wall, `.` or space floor, `S` the start and `T` a treasure.
/// Throws Refusal, with line and column where there is one.
Maze parseMaze(const QString& text);

/// As parseMaze(), with the file's name in any refusal.
Maze readMazeFile(const QString& path);

} // namespace rlab
