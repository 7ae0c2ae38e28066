#pragma once

#include "look/picture.h"
#include "trace/depth_profile.h"

class QPainter;

namespace rlab {

/// The formulas, the plot against size, and the calls at each depth, from top to bottom.
struct GrowthPainter {
    const Picture& picture;
    const Growth& growth;
    const DepthProfile& profile;
    bool logScale = false;
    bool showsRival = false;

    /// The charts take up any more that there is.
    qreal leastHeight(qreal width) const;
    void paint(QPainter& painter, const QRectF& rect) const;
};

} // namespace rlab
