#pragma once

#include <QPainter>

#include <array>
#include <functional>

namespace rlab {

enum CachedKind { CachedLabel, CachedBox, CachedCorner };
/// A CachedKind, and then all that decides how the drawing looks, wherever it lies.
using DrawingKey = std::array<qint64, 8>;
/// Draws around the origin that it is given.
using SmallDrawing = std::function<void(QPainter&, QPointF origin)>;

/// Positions and lengths that are cached are rounded to this many parts of a pixel.
constexpr int cachedSubpixels = 2;

/// Whether drawCached() may be used: the painter sets pixels, and `size` is small enough to be worth keeping.
bool canDrawCached(const QPainter& painter, const QSizeF& size);

/// Draws from an image that is made on first use. Copying it is several times quicker than smoothing the same
/// outline or letters again. `bounds` is relative to `origin`. Interface thread only.
void drawCached(QPainter& painter, QPointF origin, const QRectF& bounds, const DrawingKey& key,
                const SmallDrawing& draw);

} // namespace rlab
