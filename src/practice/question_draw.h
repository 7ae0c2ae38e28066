#pragma once

#include "practice/question.h"

namespace rlab {

/// Which questions to take from a run.
struct QuestionDraw {
    /// Questions are taken from at most this many steps.
    static constexpr int stepsLookedAt = 5000;

    QList<QuestionMaker> makers;
    int count = 0;
    std::uint64_t seed = 1;
    Count firstStep = 0;
    /// On paper, one question's figure must not answer another, as long as that can be avoided.
    bool areSeenTogether = false;
    /// Questions are asked only before this step. By default it is the end of the run.
    std::optional<Count> endStep{};

    /// Returns the questions in the order of their answers in the run, with alternating topics and shuffled
    /// choices. No two are alike, so a small run may give fewer than `count`. May block.
    QList<Question> from(const Run& run) const;
};

/// The first question of each topic from `firstStep` on. The order of its choices is the same every time. May
/// block.
QList<Question> nextQuestions(const QList<QuestionMaker>& makers, const Run& run, const Count& firstStep);

} // namespace rlab
