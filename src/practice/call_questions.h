#pragma once

#include "practice/question.h"

namespace rlab {

// The questions that any run can be asked, and the parts that lessons build their own questions from.

std::optional<Question> askWhereReturnLeads(const Snapshot& here);
std::optional<Question> askHowManyCalls(const Snapshot& here);
std::optional<Question> askHowDeep(const Snapshot& here);

/// Asks only where a call of at most `maxCalls` has just begun, for runs whose size no formula predicts.
QuestionMaker forSmallCalls(const QuestionMaker& ask, int maxCalls);

/// Returns the question about the call that begins in the next step, and adds the right choice. May block.
std::optional<Question> nextCallQuestion(const Snapshot& here, const QList<Choice>& wrong);
/// Returns the snapshot at the start of the most recent call. May block.
SnapshotPtr latestCall(const Snapshot& here);

} // namespace rlab
