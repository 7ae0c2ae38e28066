#pragma once

#include <QWidget>

namespace rlab {

/// Returns the visible widgets that Tab stops at, in reading order. Qt's own order is that of creation, which
/// is wrong when panes and controls appear, disappear and move.
QWidgetList tabStopsIn(const QWidget& area);

} // namespace rlab
