#pragma once

#include "practice/question.h"

namespace rlab {

/// Which questions to take from a run.
struct QuestionDraw {
    /// The questions are about this many steps at most.
    static constexpr int stepsLookedAt = 5000;

    QList<QuestionMaker> makers;
    int count = 0;
    std::uint64_t seed = 1;
    Count firstStep = 0;
    /// On paper, one question's figure must not answer another, as long as that can be avoided.
    bool areSeenTogether = false;

    /// Solves. In the order of their answers in the run, with the topics taking turns and the choices shuffled.
    /// No two are alike, so a small run may give fewer than `count`.
    QList<Question> from(const Run& run) const;
};

} // namespace rlab
