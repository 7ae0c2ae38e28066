#pragma once

#include "ui/theme/theme.h"

#include <QPolygonF>

class QPainter;

namespace rlab {

/// Maps a point (x as a fraction of the line's width, y as a height) to the stage, and paints the axes.
struct FractalAxes {
    QRectF plot;
    double from = 0;
    double to = 1;
    double lowest = 0;
    double highest = 1;

    /// Sets the heights so that all of `points` are inside the plot, with room for their labels.
    void frame(const QPolygonF& points, qreal marginPixels);

    qreal x(double share) const { return plot.left() + (share - from) / (to - from) * plot.width(); }
    qreal y(double height) const
    {
        return plot.bottom() - (height - lowest) / (highest - lowest) * plot.height();
    }
    QPointF map(QPointF point) const { return {x(point.x()), y(point.y())}; }

    /// `width` is the width of the whole line.
    void paint(QPainter& painter, double width, const Theme& theme) const;
};

} // namespace rlab
