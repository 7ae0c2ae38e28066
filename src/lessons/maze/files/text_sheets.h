#pragma once

#include "lessons/maze/files/maze_sheet.h"

namespace rlab {

/// Finds the cells in a text. With `walls` given, it is read as blocks. Throws Refusal.
MazeSheet sheetOfText(const QString& text, const QString& walls = {});

} // namespace rlab
