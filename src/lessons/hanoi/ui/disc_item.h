#pragma once

#include "ui/theme/theme.h"

#include <QGraphicsItem>

namespace rlab {

/// One numbered disc. Its position is its centre.
class DiscItem final : public QGraphicsItem {
public:
    explicit DiscItem(int number) : m_number(number) {}

    int number() const { return m_number; }
    void place(const QRectF& rect, const QColor& color, bool isPale, const Theme& theme);
    /// False for a disc too thin to carry its number.
    bool showsNumber() const;

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    int m_number;
    QSizeF m_size;
    QColor m_color;
    QColor m_numberColor;
    QFont m_font;
};

} // namespace rlab
