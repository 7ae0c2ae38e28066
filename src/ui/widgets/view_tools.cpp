#include "ui/widgets/view_tools.h"

#include "ui/theme/widget_style.h"

#include <QActionEvent>
#include <QToolButton>
#include <QVBoxLayout>

using namespace Qt::StringLiterals;

namespace rlab {

ViewTools::ViewTools(QWidget* parent) : QWidget(parent)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 2, 2, 2);
    column->setSpacing(1);
    column->setAlignment(Qt::AlignTop);
}

void ViewTools::actionEvent(QActionEvent* event)
{
    if (event->type() != QEvent::ActionAdded)
        return;
    QAction* action = event->action();
    action->setIconText(plainText(action));
    action->setToolTip(plainText(action));
    auto* button = new QToolButton(this);
    button->setObjectName(action->objectName() + u"Button"_s);
    attachWithKeyTip(button, action);
    button->setFocusPolicy(Qt::TabFocus);
    layout()->addWidget(button);
}

} // namespace rlab
