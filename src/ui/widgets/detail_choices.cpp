#include "ui/widgets/detail_choices.h"

#include "trace/navigation.h"

#include <QComboBox>
#include <QCoreApplication>

namespace rlab {
namespace {

struct DetailChoicesText {
    Q_DECLARE_TR_FUNCTIONS(DetailChoicesText)
};

} // namespace

void fillDetailChoices(QComboBox& box, int maxDepth, bool areTotalsHidden, int detail)
{
    const QSignalBlocker blocker(box);
    box.clear();
    for (int depth = 1; (depth < maxDepth || areTotalsHidden) && depth <= Stride::deepestDetail; ++depth)
        box.addItem(DetailChoicesText::tr("to depth %1").arg(depth), depth);
    box.addItem(DetailChoicesText::tr("all calls"), Stride::fullDetail);
    const int kept = box.findData(detail);
    box.setCurrentIndex(kept >= 0 ? kept : box.count() - 1);
}

} // namespace rlab
