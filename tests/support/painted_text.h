#pragma once

#include <QPainter>

namespace rlab {

struct PaintedText {
    QString text;
    QRectF rect;
};

/// Each piece of text that `paint` draws on a canvas of `size`.
QList<PaintedText> textsPaintedBy(const QSize& size, const std::function<void(QPainter&)>& paint);
/// The texts of a widget and of all that is on show in it, a line each.
QString textShownIn(QWidget& widget);

} // namespace rlab
