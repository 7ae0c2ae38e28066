#pragma once

#include "trace/run.h"

#include <stop_token>

namespace rlab {

/// A run whose first `skipped` calls, such as main, are left out of a comparison.
struct ComparedCalls {
    const Run& run;
    int skipped = 0;

    Count total() const { return run.total().calls - skipped; }
    /// The snapshot at which the call `number`, from 1, begins. May block.
    SnapshotPtr begin(const Count& number) const
    {
        return run.snapshot(run.stepOf(&Counts::calls, number + skipped));
    }
};

// These return the first number, from 1 to `limit`, at which two runs differ, or that only one of them reaches.
// They may block, and return nothing once `stop` is requested.

/// Calls are alike if they have the same depth and the same values as arguments, whatever their names are.
std::optional<Count> firstDifferentCall(const ComparedCalls& left, const ComparedCalls& right,
                                        const Count& limit, const std::stop_token& stop);
/// Compares what the stage holds after each move.
std::optional<Count> firstDifferentMove(const Run& left, const Run& right, const Count& limit,
                                        const std::stop_token& stop);
std::optional<Count> firstDifferentLine(const Run& left, const Run& right, const Count& limit,
                                        const std::stop_token& stop);

/// Up to `count` lines of output, after the first `skipped`. May block.
QByteArrayList linesOfOutput(const Run& run, const Count& skipped, int count);

} // namespace rlab
