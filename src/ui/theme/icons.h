#pragma once

#include <QIcon>

namespace rlab {

/// Returns resources/icons/NAME.svg in one colour.
QIcon tintedIcon(const QString& name, const QColor& color);
/// The same, padded to 5:4 to leave a gap before a button's text.
QIcon labelIcon(const QString& name, const QColor& color);

} // namespace rlab
