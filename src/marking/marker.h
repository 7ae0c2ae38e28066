#pragma once

#include "marking/exercise.h"
#include "marking/mark.h"
#include "marking/submissions/submission.h"

namespace rlab {

// These may block, and throw Stopped once `stop` is requested.

/// Whatever the submission holds or does, the result is a Mark. `shared` is as for BuiltSubmission.
Mark markSubmission(const Submission& submission, const Exercise& exercise, const std::stop_token& stop,
                    const QString& shared = {});

struct MarkedClass {
    Exercise exercise;
    QList<Submission> submissions;
    /// One for each submission.
    QList<Mark> marks{};

    /// Is called on any thread, but never on two at once.
    using Progress = std::function<void(int done, int total)>;
    /// Uses all cores. Throws InputError.
    static MarkedClass of(const QString& path, const Exercise& exercise, const Progress& progress,
                          const std::stop_token& stop);

    /// "Correct: 140 of 150."
    QString summary() const;
    bool isAllJudged() const;
};

} // namespace rlab
