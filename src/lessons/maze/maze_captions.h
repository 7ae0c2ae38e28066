#pragma once

#include "lessons/maze/maze_run.h"

namespace rlab {

Caption mazeCaption(const MazeSnapshot& snapshot);
QString mazePromise(QPoint spot);
/// The answer to one of deadEnd()'s questions, in a word or two.
QString mazeAnswer(MazeAct question, bool yes);

} // namespace rlab
