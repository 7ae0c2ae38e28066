#pragma once

#include "look/theme.h"

#include <QIcon>
#include <QPalette>

// The theme as Qt's own widgets need it.
namespace rlab {

QPalette paletteOf(const Theme& theme);
QString styleSheetOf(const Theme& theme);

/// resources/icons/NAME.svg in one colour, with a quarter of its width left free on the right.
QIcon tintedIcon(const QString& name, const QColor& color);

} // namespace rlab
