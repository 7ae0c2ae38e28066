#pragma once

#include "trace/run.h"

namespace rlab {

/// Some consecutive lines of a run's output.
struct OutputPage {
    /// How many lines come before this page.
    Count skipped = 0;
    QStringList lines;

    /// May block.
    static OutputPage read(const Run& run, const Count& skipped, int count);
    /// The last `count` lines printed so far, or as many as there are. May block.
    static OutputPage tail(const Snapshot& snapshot, int count);

    /// `number` counts from 1.
    std::optional<QString> line(const Count& number) const;
};

} // namespace rlab
