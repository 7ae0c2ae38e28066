#pragma once

#include "export/vector/shape.h"

namespace rlab {

enum class SvgText {
    /// Letters are outlines, so the picture needs no font.
    Outlines,
    /// The same, beneath invisible text that can be searched and copied.
    Searchable,
};

/// Returns an SVG file of `shapes`. `size` is in pixels.
QByteArray svgDocument(const Shapes& shapes, const QSize& size, const QString& description, SvgText text);

} // namespace rlab
