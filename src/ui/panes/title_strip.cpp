#include "ui/panes/title_strip.h"

#include "ui/theme/drawing.h"

#include <QPainter>

namespace rlab {

qreal titleStripHeight(const Theme& theme)
{
    return theme.px(32);
}

void paintTitleStrip(QPainter& painter, const QRectF& rect, const QString& title, const QString& remark,
                     const Theme& theme)
{
    const QRectF row = rect.adjusted(theme.px(6), 0, -theme.px(6), 0);
    const QFont remarkFont = theme.textFont(12, QFont::Medium);
    drawLabel(painter, row, remark, remarkFont, theme.muted, Qt::AlignRight);
    drawLabel(painter, row.adjusted(0, 0, -textWidth(remarkFont, remark) - theme.px(16), 0), title,
              theme.textFont(24, QFont::Bold), theme.accent, Qt::AlignLeft);
}

void TitleStrip::setText(const QString& title, const QString& remark)
{
    setAccessibleName(title);
    setAccessibleDescription(remark);
    update();
}

void TitleStrip::setTheme(const Theme& theme)
{
    m_theme = theme;
    setFixedHeight(qRound(titleStripHeight(theme)));
    update();
}

void TitleStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintTitleStrip(painter, rect(), accessibleName(), accessibleDescription(), m_theme);
}

} // namespace rlab
