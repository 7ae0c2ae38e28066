#pragma once

#include "trace/depth_profile.h"
#include "ui/theme/render_state.h"

#include <QCoreApplication>

class QPainter;

namespace rlab {

/// The formulas, the plot against size, and the calls at each depth, from top to bottom.
struct GrowthPainter {
    Q_DECLARE_TR_FUNCTIONS(GrowthPainter)

public:
    const RenderState& renderState;
    const Growth& growth;
    const DepthProfile& profile;
    bool logScale = false;
    bool showsComparison = false;

    /// The charts fill any height beyond this.
    qreal leastHeight(qreal width) const;
    void paint(QPainter& painter, const QRectF& rect) const;
};

} // namespace rlab
