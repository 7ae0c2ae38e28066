#pragma once

#include "trace/run.h"

namespace rlab {

/// A run's depth over time, and its calls over depth, each cut into few enough parts to draw.
struct DepthProfile {
    static constexpr int maxColumns = 1024;
    static constexpr int maxBands = 64;

    /// One entry for each equal part of the run, or for each step if the run is short.
    QList<DepthRange> columns;

    /// The number of calls in each band of `depthsPerBand` depths, starting at depth 1.
    QList<Count> callsByBand;
    int depthsPerBand = 1;

    /// May block.
    static DepthProfile of(const Run& run);
};

} // namespace rlab
