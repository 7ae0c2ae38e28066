#pragma once

#include "export/vector/shape.h"

#include <functional>

class QPainter;
class QPainterPath;

namespace rlab {

/// Returns what `paint` draws on a device of `size`. Brushes must be plain colours, and text is never rotated.
/// Interface thread only.
Shapes recordShapes(const QSize& size, const std::function<void(QPainter&)>& paint);

/// A shape, and the pixels that it may touch.
struct BoundedShape {
    Shape shape;
    QRect bounds;
};
QList<BoundedShape> recordBoundedShapes(const QSize& size, const std::function<void(QPainter&)>& paint);

/// Returns SVG's commands for `path`, relative to its first point. `path` is in units.
QString relativePathData(const QPainterPath& path);

} // namespace rlab
