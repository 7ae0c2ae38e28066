#pragma once

class QComboBox;

namespace rlab {

/// Fills `box` with a run's depths and then "all calls", each with its Stride::detail as data, and selects
/// `detail` if it is among them. Emits nothing. While the totals are hidden it offers every depth, so that the
/// maximum depth is not revealed.
void fillDetailChoices(QComboBox& box, int maxDepth, bool areTotalsHidden, int detail);

} // namespace rlab
