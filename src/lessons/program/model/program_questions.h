#pragma once

#include "practice/question.h"

namespace rlab {

/// For a ProgramRun. Their wrong answers are taken from other calls of the same run.
QList<QuestionMaker> programQuestions();

} // namespace rlab
