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
    painter.fillRect(rect(), inside);
    for (const QRect& edge : {QRect(0, 0, width(), 1), QRect(0, height() - 1, width(), 1),
                              QRect(0, 0, 1, height()), QRect(width() - 1, 0, 1, height())})
        painter.fillRect(edge, border);

    // Only the corners need smoothing.
    const int radius = font().pixelSize() * 10 / 14;
    for (const bool right : {false, true}) {
        for (const bool bottom : {false, true}) {
            const auto drawCorner = [&](QPainter& target, QPointF origin) {
                target.setClipRect(QRectF(origin, QSizeF(radius, radius)));
                target.fillRect(QRectF(origin, QSizeF(radius, radius)), outside);
                target.setPen(QPen(border, 1));
                target.setBrush(inside);
                target.drawEllipse(origin + QPointF(right ? 0 : radius, bottom ? 0 : radius), radius - 0.5,
                                   radius - 0.5);
            };
            drawCached(painter, QPointF(right ? width() - radius : 0, bottom ? height() - radius : 0),
                       QRectF(0, 0, radius, radius),
                       {CachedCorner, radius, right, bottom, inside.rgb(), border.rgb(), outside.rgb()},
                       drawCorner);
        }
    }
}

} // namespace rlab
