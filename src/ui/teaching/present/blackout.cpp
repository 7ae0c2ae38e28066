#include "ui/teaching/present/blackout.h"

#include <QKeyEvent>
#include <QPainter>

namespace rlab {

Blackout::Blackout(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Blank screen"));
    setCursor(Qt::BlankCursor);
    hide();
}

void Blackout::cover()
{
    // As large as any screen, so that it need not follow the parent's size.
    constexpr int side = 16'384;
    setGeometry(0, 0, side, side);
    raise();
    show();
    setFocus();
}

void Blackout::lift()
{
    parentWidget()->setFocus();
    hide();
}

bool Blackout::event(QEvent* event)
{
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (event->type() == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    }
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::MouseButtonPress)
        return QWidget::event(event);
    if (!key || !key->isAutoRepeat())
        lift();
    return true;
}

void Blackout::paintEvent(QPaintEvent* event)
{
    QPainter(this).fillRect(event->rect(), Qt::black);
}

} // namespace rlab
