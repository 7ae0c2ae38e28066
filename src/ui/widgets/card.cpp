#include "ui/widgets/card.h"

#include <QApplication>
#include <QPainter>

namespace rlab {

Card::Card(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void Card::paintEvent(QPaintEvent* /*event*/)
{
    const QPalette colors = QApplication::palette();
    QPainter painter(this);
    painter.fillRect(rect(), colors.base());
    painter.setPen(colors.mid().color());
    painter.drawRect(rect().adjusted(0, 0, -1, -1));

    const int radius = font().pixelSize() * 10 / 14;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colors.mid(), 1));
    painter.setBrush(colors.base());
    for (const bool right : {false, true}) {
        for (const bool bottom : {false, true}) {
            const QRect corner(right ? width() - radius : 0, bottom ? height() - radius : 0, radius, radius);
            painter.setClipRect(corner);
            painter.fillRect(corner, colors.window());
            const QPointF centre(right ? width() - radius : radius, bottom ? height() - radius : radius);
            painter.drawEllipse(centre, radius - 0.5, radius - 0.5);
        }
    }
}

} // namespace rlab
