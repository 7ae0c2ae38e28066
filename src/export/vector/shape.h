#pragma once

#include <QFont>
#include <QImage>
#include <QList>
#include <QRect>

namespace rlab {

/// Shapes are measured in whole tenths of a pixel, which makes equal shapes compare equal and files small.
constexpr int unitsPerPixel = 10;

/// How a shape is filled and outlined.
struct ShapeStyle {
    /// Opacity is part of each colour. Zero means none.
    QRgb fill = 0;
    QRgb stroke = 0;
    int strokeWidth = 0;
    Qt::PenCapStyle cap = Qt::FlatCap;
    Qt::PenJoinStyle join = Qt::MiterJoin;
    QList<int> dashes{};
    bool isEvenOdd = false;
    bool isAntialiased = true;
    /// Zero for a shape that is not text.
    int fontSize = 0;
    int fontWeight = QFont::Normal;
    bool isMonospace = false;

    bool operator==(const ShapeStyle&) const = default;

    /// Names and values that are valid both as SVG attributes and in CSS.
    QList<std::pair<QString, QString>> properties() const;
    /// The font of a text, at one pixel for each unit.
    QFont font() const;
};

size_t qHash(const ShapeStyle& style, size_t seed = 0);

/// One thing that a painter has drawn: a path, a line of text or an image.
struct Shape {
    enum class Kind { Path, Text, Image };

    Kind kind = Kind::Path;
    /// The start of a path, the left end of a text's baseline, or the top left of an image.
    QPoint position{};
    /// The text, or the SVG path commands that follow the move to `position`. They are all relative.
    QString content{};
    /// The size of an image, or the width of a text.
    QSize size{};
    QImage image{};
    ShapeStyle style{};
    /// Null if the shape is not clipped.
    QRect clip{};

    bool operator==(const Shape&) const = default;
};

using Shapes = QList<Shape>;

} // namespace rlab
