#include "ui/widgets/card.h"

#include "ui/theme/drawing_cache.h"

#include <QApplication>

namespace rlab {

Card::Card(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void Card::paintEvent(QPaintEvent* /*event*/)
{
    const QPalette colors = QApplication::palette();
    QPainter painter(this);
    const QColor inside = colors.base().color();
    const QColor border = colors.mid().color();
    const QColor outside = colors.window().color();
    const int radius = font().pixelSize() * 10 / 14;
    painter.fillRect(rect(), inside);
    for (const int y : {0, height() - 1})
        painter.fillRect(radius, y, width() - 2 * radius, 1, border);
    for (const int x : {0, width() - 1})
        painter.fillRect(x, radius, 1, height() - 2 * radius, border);

    // Only the corners need smoothing.
    for (const bool right : {false, true}) {
        for (const bool bottom : {false, true}) {
            const QRect corner(right ? width() - radius : 0, bottom ? height() - radius : 0, radius, radius);
            painter.fillRect(corner, outside);
            const auto drawCorner = [&](QPainter& target, QPointF origin) {
                target.setClipRect(QRectF(origin, QSizeF(radius, radius)));
                target.setPen(QPen(border, 1));
                target.setBrush(inside);
                target.drawEllipse(origin + QPointF(right ? 0 : radius, bottom ? 0 : radius), radius - 0.5,
                                   radius - 0.5);
            };
            drawCached(painter, corner.topLeft(), QRectF(0, 0, radius, radius),
                       {CachedCorner, radius, right, bottom, inside.rgb(), border.rgb()}, drawCorner);
        }
    }
}

} // namespace rlab
