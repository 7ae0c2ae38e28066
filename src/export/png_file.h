#pragma once

#include <QImage>

namespace rlab {

/// Quicker and smaller than QImage::save(), which tries five filters on each row. Drawings do best with none.
QByteArray asPng(const QImage& image);

} // namespace rlab
