#include "lessons/hanoi/ui/disc_item.h"

#include "ui/theme/drawing.h"

namespace rlab {

void DiscItem::place(const QRectF& rect, const QColor& color, bool isPale, const Theme& theme)
{
    prepareGeometryChange();
    setPos(rect.center());
    m_size = rect.size();
    m_color = isPale ? mix(theme.card, color, 0.3) : color;
    m_numberColor = isPale ? theme.ink : theme.onColor;
    const qreal textSize = std::max(rect.height() * 0.55, std::min(rect.height(), theme.px(13)));
    m_font = theme.textFont(textSize / theme.scale, QFont::Bold);
}

bool DiscItem::showsNumber() const
{
    return m_size.height() >= 9;
}

QRectF DiscItem::boundingRect() const
{
    return {QPointF(-m_size.width() / 2, -m_size.height() / 2), m_size};
}

void DiscItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    if (!showsNumber()) {
        // Smoothed edges would leave pale seams between discs this thin.
        painter->setRenderHint(QPainter::Antialiasing, false);
        painter->fillRect(boundingRect(), m_color);
        return;
    }
    drawBox(*painter, boundingRect(), m_size.height() * 0.3, m_color);
    drawLabel(*painter, boundingRect(), QString::number(m_number), m_font, m_numberColor);
}

} // namespace rlab
