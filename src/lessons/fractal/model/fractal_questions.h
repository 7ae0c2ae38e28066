#pragma once

#include "practice/question.h"

namespace rlab {

/// These work only on a FractalRun.
QList<QuestionMaker> fractalQuestions();

} // namespace rlab
