#pragma once

#include <QWidget>

namespace rlab {

/// The widgets on show that Tab stops at, in the order in which they are read. Qt's own order is that of
/// their making, which says nothing where panes and controls come, go and change places.
QWidgetList tabStopsIn(const QWidget& area);

} // namespace rlab
