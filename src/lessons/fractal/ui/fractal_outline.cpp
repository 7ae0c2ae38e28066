#include "lessons/fractal/ui/fractal_outline.h"

#include <algorithm>

namespace rlab {
namespace {

QPointF pointAtShare(QPointF left, QPointF right, double share)
{
    return {share, std::lerp(left.y(), right.y(), (share - left.x()) / (right.x() - left.x()))};
}

struct Subdivider {
    const FractalShape& shape;
    const FractalOutline::View& view;
    const FractalOutline::Weight& weight;
    FractalOutline outline;

    void divide(Span span, QPointF left, QPointF right)
    {
        if (right.x() <= view.from || left.x() >= view.to)
            return;
        const auto visiblePart = [&] {
            return QLineF(pointAtShare(left, right, std::max(left.x(), view.from)),
                          pointAtShare(left, right, std::min(right.x(), view.to)));
        };
        const double share = span.length() > view.finest && span.level < maxHalvings ? weight(span) : 0;
        if (share <= 0) {
            if (outline.points.isEmpty())
                outline.points << visiblePart().p1();
            outline.points << visiblePart().p2();
            return;
        }
        if (span.length() >= view.shortestChord && span.length() <= 4 * (view.to - view.from))
            outline.chords << FractalOutline::Chord{visiblePart(), span.level};
        const QPointF mid(span.middle(), (left.y() + right.y()) / 2 + share * shape.displacement(span));
        divide(span.leftHalf(), left, mid);
        divide(span.rightHalf(), mid, right);
    }
};

} // namespace

FractalOutline FractalOutline::of(const FractalShape& shape, const View& view, const Weight& weight)
{
    Subdivider subdivider{shape, view, weight, {}};
    subdivider.divide({}, {0, shape.left}, {1, shape.right});
    return subdivider.outline;
}

QPolygonF FractalOutline::slice(double from, double to) const
{
    QPolygonF part;
    for (qsizetype index = 1; index < points.size() && from < to; ++index) {
        const QPointF left = points[index - 1];
        const QPointF right = points[index];
        if (right.x() <= from || left.x() >= to)
            continue;
        if (part.isEmpty())
            part << pointAtShare(left, right, std::max(left.x(), from));
        part << pointAtShare(left, right, std::min(right.x(), to));
    }
    return part;
}

} // namespace rlab
