#include "trace/depth_profile.h"

#include "trace/run.h"

namespace rlab {

DepthProfile DepthProfile::of(const Run& run)
{
    DepthProfile profile;
    const Count& steps = run.total().steps;
    const int columns = static_cast<int>(std::min<Count>(steps, maxColumns));
    for (int column = 0; column < columns; ++column)
        profile.columns << run.levelsBetween(steps * column / columns + 1, steps * (column + 1) / columns);

    profile.depthsPerBand = std::max(1, (run.maxDepth() + maxBands - 1) / maxBands);
    for (int depth = 1; depth <= run.maxDepth(); ++depth) {
        if ((depth - 1) % profile.depthsPerBand == 0)
            profile.callsByBand << 0;
        profile.callsByBand.last() += run.callsAtDepth(depth);
    }
    return profile;
}

} // namespace rlab
