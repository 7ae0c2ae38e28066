#pragma once

#include "trace/step.h"

#include <QList>

namespace rlab {

class Run;

/// A run's depth over time, and its calls over depth, each cut into few enough parts to draw.
struct DepthProfile {
    static constexpr int maxColumns = 1024;
    static constexpr int maxBands = 64;

    /// One entry for each equal part of the run, or for each step if the run is short.
    QList<DepthRange> columns;

    /// The number of calls in each band of `depthsPerBand` depths, starting at depth 1.
    QList<Count> callsByBand;
    int depthsPerBand = 1;

    /// May block. Run::depthProfile() keeps the result.
    static DepthProfile of(const Run& run);
};

} // namespace rlab
