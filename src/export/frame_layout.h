#pragma once

#include "export/export_request.h"
#include "ui/theme/render_state.h"

#include <QMap>
#include <QRectF>

namespace rlab {

/// Where the panes of an exported picture lie. It depends on the style and the run, never on the step.
struct FrameLayout {
    /// Scaled so that text can be read on a slide.
    Theme theme;
    QSize size;
    QRectF caption;
    QMap<PaneKind, QRectF> panes;
    QList<QRectF> cards;

    /// The scales of the panes whose text grows or shrinks to suit their space.
    QMap<PaneKind, qreal> scales{};

    Theme themeOf(PaneKind pane) const;
    static FrameLayout of(const FrameStyle& style, const Run& run);
};

} // namespace rlab
