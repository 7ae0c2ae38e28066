#include "export/vector/changed_area.h"

#include <algorithm>

namespace rlab {

QRect changedArea(const QList<BoundedShape>& before, const QList<BoundedShape>& after)
{
    // Shapes are paired in order, since the order decides which covers which. Looking only a little way ahead
    // keeps the time linear.
    constexpr qsizetype lookAhead = 16;
    QRect area;
    auto unpaired = before.begin();
    const auto markChangedUpTo = [&](auto end) {
        for (; unpaired != end; ++unpaired)
            area |= unpaired->bounds;
    };
    for (const BoundedShape& now : after) {
        const auto end = unpaired + std::min<qsizetype>(lookAhead, before.end() - unpaired);
        if (const auto same = std::ranges::find(unpaired, end, now.shape, &BoundedShape::shape); same != end) {
            markChangedUpTo(same);
            ++unpaired;
        } else {
            area |= now.bounds;
        }
    }
    markChangedUpTo(before.end());
    return area;
}

} // namespace rlab
