#include "ui/stage/camera.h"

#include <algorithm>
#include <cmath>

namespace rlab {

QRectF Camera::place(const QSizeF& whole, const QRectF& window) const
{
    const auto start = [](qreal windowStart, qreal windowLength, qreal length, qreal share) {
        if (length <= windowLength)
            return windowStart + (windowLength - length) / 2;
        return windowStart + std::clamp(windowLength / 2 - share * length, windowLength - length, 0.0);
    };
    const QSizeF size = whole * zoom;
    return {QPointF(start(window.left(), window.width(), size.width(), centre.x()),
                    start(window.top(), window.height(), size.height(), centre.y())),
            size};
}

Camera Camera::between(const Camera& from, const Camera& to, qreal share)
{
    // The edges of the view move evenly, so whatever both cameras show stays in view.
    return {
        1 / std::lerp(1 / from.zoom, 1 / to.zoom, share),
        {std::lerp(from.centre.x(), to.centre.x(), share), std::lerp(from.centre.y(), to.centre.y(), share)}};
}

} // namespace rlab
