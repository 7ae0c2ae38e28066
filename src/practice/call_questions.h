#pragma once

#include "practice/question.h"

namespace rlab {

// The questions that any run can be asked, and the parts that lessons make their own from.

std::optional<Question> askWhereReturnLeads(const Snapshot& here);
std::optional<Question> askHowManyCalls(const Snapshot& here);
std::optional<Question> askHowDeep(const Snapshot& here);

/// Asks only where a call of at most `maxCalls` has just begun, for runs that no formula foretells.
QuestionMaker forSmallCalls(const QuestionMaker& ask, int maxCalls);

/// Solves. The question about the call that begins in the next step, with its right choice.
std::optional<Question> nextCallQuestion(const Snapshot& here, const QList<Choice>& wrong);
/// Solves. The start of the call that began most recently.
SnapshotPtr latestCall(const Snapshot& here);

} // namespace rlab
