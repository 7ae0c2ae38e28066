#pragma once

class QComboBox;

namespace rlab {

/// Fills `box` with a run's depths and then "all calls", each with its Stride::detail as data, and
/// selects `detail` if it is among them. Emits nothing.
void offerDetails(QComboBox& box, int maxDepth, int detail);

} // namespace rlab
