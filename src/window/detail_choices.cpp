#include "window/detail_choices.h"

#include "trace/navigation.h"

#include <QComboBox>

namespace rlab {

void offerDetails(QComboBox& box, int maxDepth, bool areTotalsHidden, int detail)
{
    const QSignalBlocker blocker(box);
    box.clear();
    for (int depth = 1; (depth < maxDepth || areTotalsHidden) && depth <= Stride::deepestDetail; ++depth)
        box.addItem(QObject::tr("to depth %1").arg(depth), depth);
    box.addItem(QObject::tr("all calls"), Stride::fullDetail);
    const int kept = box.findData(detail);
    box.setCurrentIndex(kept >= 0 ? kept : box.count() - 1);
}

} // namespace rlab
