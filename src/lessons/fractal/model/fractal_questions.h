#pragma once

#include "practice/question.h"

namespace rlab {

/// For a FractalRun.
QList<QuestionMaker> fractalQuestions();

} // namespace rlab
