#pragma once

#include "practice/question.h"

namespace rlab {

/// These work only on a TowerRun.
QList<QuestionMaker> towerQuestions();
/// The wording of a move as a choice.
QString moveAsChoice(int disc, char from, char to);

} // namespace rlab
