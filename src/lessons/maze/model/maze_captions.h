#pragma once

#include "lessons/maze/model/maze_run.h"

namespace rlab {

Caption mazeCaption(const MazeSnapshot& snapshot);
QString mazePromise(QPoint spot);
/// The answer to one of deadEnd()'s questions, in a word or two.
QString mazeAnswer(MazeAction question, bool yes);

} // namespace rlab
