#pragma once

#include "lessons/fractal/model/fractal_shape.h"

#include <QLineF>
#include <QPolygonF>

#include <functional>

namespace rlab {

/// The part of the line that a view can show. In its points, x is a share of the whole width and
/// y is a height. The work is bounded by the view, whatever the depth.
struct FractalOutline {
    /// The straight line of a span, before its midpoint moved.
    struct Chord {
        QLineF line;
        int level;
    };

    struct View {
        double from = 0;
        double to = 1;
        /// A span no longer than this is drawn straight.
        double finest = 0;
        /// A shorter span leaves no chord.
        double shortestChord = 1;
    };

    /// How much of a span's displacement is applied, from 0 to 1.
    using Weight = std::function<double(Span)>;

    /// From view.from to view.to exactly.
    QPolygonF points;
    QList<Chord> chords;

    static FractalOutline of(const FractalShape& shape, const View& view, const Weight& weight);

    /// The part of `points` between two shares.
    QPolygonF slice(double from, double to) const;
};

} // namespace rlab
