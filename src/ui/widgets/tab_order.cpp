#include "ui/widgets/tab_order.h"

namespace rlab {
namespace {

/// Widgets side by side form a row. Rows are ordered downwards, and each from left to right.
QWidgetList childrenInReadingOrder(const QWidget& parent)
{
    QWidgetList children = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    children.removeIf(
        [](const QWidget* child) { return child->isWindow() || !child->isVisible() || !child->isEnabled(); });
    std::ranges::stable_sort(children, {}, &QWidget::y);
    for (auto row = children.begin(); row != children.end();) {
        auto next = row;
        for (int bottom = (*row)->y(); next != children.end() && (*next)->y() <= bottom; ++next)
            bottom = std::max(bottom, (*next)->geometry().bottom());
        std::ranges::stable_sort(row, next, {}, &QWidget::x);
        row = next;
    }
    return children;
}

} // namespace

QWidgetList tabStopsIn(const QWidget& area)
{
    QWidgetList stops;
    for (QWidget* child : childrenInReadingOrder(area)) {
        if ((child->focusPolicy() & Qt::TabFocus) != 0 && !child->focusProxy())
            stops << child;
        else
            stops << tabStopsIn(*child);
    }
    return stops;
}

} // namespace rlab
