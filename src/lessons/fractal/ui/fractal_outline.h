#pragma once

#include "lessons/fractal/model/fractal_shape.h"

#include <QLineF>
#include <QPolygonF>

#include <functional>

namespace rlab {

/// The visible part of the line. In its points, x is a fraction of the whole width and y is a height. The cost
/// of computing it depends on the view, not on the depth.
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
        /// A span shorter than this gets no chord.
        double shortestChord = 1;
    };

    /// How much of a span's displacement is applied, from 0 to 1.
    using Weight = std::function<double(Span)>;

    /// The points run exactly from view.from to view.to.
    QPolygonF points;
    QList<Chord> chords;

    static FractalOutline of(const FractalShape& shape, const View& view, const Weight& weight);

    /// Returns the part of `points` between two x values.
    QPolygonF slice(double from, double to) const;
};

} // namespace rlab
