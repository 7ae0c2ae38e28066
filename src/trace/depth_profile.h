#pragma once

#include "trace/run.h"

namespace rlab {

/// A run's depth over time, and its calls over depth, each cut into few enough parts to draw.
struct DepthProfile {
    static constexpr int maxColumns = 1024;
    static constexpr int maxBands = 64;

    /// Equal stretches of the run, or single steps if it is short.
    QList<DepthRange> columns;

    /// The calls at depths 1 to `depthsPerBand`, those at the next as many depths, and so on.
    QList<Count> callsByBand;
    int depthsPerBand = 1;

    /// Solves.
    static DepthProfile of(const Run& run);
};

} // namespace rlab
