#pragma once

#include "lessons/maze/model/maze_run.h"
#include "practice/question.h"

namespace rlab {

/// Returns only the questions that can be answered from what the stage shows of `run`.
QList<QuestionMaker> mazeQuestions(const MazeRun& run);

} // namespace rlab
