#pragma once

#include <QRectF>

namespace rlab {

/// Which part of a stage's content is in view.
struct Camera {
    /// At 1, all of the content is visible.
    qreal zoom = 1;
    /// In fractions of the content's width and height.
    QPointF centre{0.5, 0.5};

    /// Where content that measures `whole` at zoom 1 lies, when seen through `window`.
    /// It is centred where it is smaller than the window, and leaves no gap where it is larger.
    QRectF place(const QSizeF& whole, const QRectF& window) const;

    static Camera between(const Camera& from, const Camera& to, qreal share);
};

} // namespace rlab
