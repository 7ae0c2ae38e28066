#pragma once

#include "practice/question.h"

namespace rlab {

/// These work only on a ProgramRun. Their wrong answers are taken from other calls of the same run.
QList<QuestionMaker> programQuestions();

} // namespace rlab
