#include "ui/theme/drawing.h"

#include "ui/theme/label_engine.h"

#include <QCache>
#include <QCoreApplication>
#include <QStaticText>

#include <algorithm>

namespace rlab {
namespace {

struct ShapedText {
    QStaticText text;
    qreal width;
    qreal ascent;
};

/// Caches shaped text: shaping is most of the cost of a repaint, and most labels stay the same. The result is
/// valid until the next call.
const ShapedText& shaped(const QFont& font, const QString& text)
{
    static QCache<std::pair<QFont, QString>, ShapedText> cache(2000);
    if (const ShapedText* known = cache.object({font, text}))
        return *known;
    if (cache.isEmpty())
        qAddPostRoutine([] { cache.clear(); }); // Fonts must not outlive the application.

    const QFontMetricsF metrics(font);
    auto* fresh = new ShapedText{QStaticText(text), metrics.horizontalAdvance(text), metrics.ascent()};
    fresh->text.setTextFormat(Qt::PlainText);
    cache.insert({font, text}, fresh);
    return *fresh;
}

} // namespace

qreal eased(qreal progress)
{
    const qreal x = std::clamp(progress, 0.0, 1.0);
    return x * x * (3 - 2 * x);
}

QPointF between(QPointF from, QPointF to, qreal share)
{
    return from + (to - from) * share;
}

double roundSpacing(double least)
{
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (power * factor >= least)
            return power * factor;
    }
    return power * 10;
}

qreal textWidth(const QFont& font, const QString& text)
{
    return shaped(font, text).width;
}

QFont fittedFont(QFont font, const QString& text, qreal width, qreal leastShare)
{
    const qreal needed = textWidth(font, text);
    if (needed > width)
        font.setPixelSize(std::max(
            {1, qRound(font.pixelSize() * leastShare), static_cast<int>(font.pixelSize() * width / needed)}));
    return font;
}

void drawLabel(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font,
               const QColor& color, Qt::Alignment alignment)
{
    QFont fitted = font;
    QString shown = text;
    qreal width = textWidth(font, text);
    if (width > rect.width() + 1) {
        fitted = fittedFont(font, text, rect.width());
        shown = QFontMetricsF(fitted).elidedText(text, Qt::ElideRight, rect.width() + 1);
        width = textWidth(fitted, shown);
    }
    qreal left = rect.left();
    if (alignment.testFlag(Qt::AlignHCenter))
        left = rect.center().x() - width / 2;
    else if (alignment.testFlag(Qt::AlignRight))
        left = rect.right() - width;

    painter.setFont(fitted);
    painter.setPen(color);
    // Capitals are about 0.72 of the size, in the text font and the code font alike.
    const QPointF baseline(left, std::round(rect.center().y() + fitted.pixelSize() * 0.36));
    if (auto* recorder = dynamic_cast<LabelEngine*>(painter.paintEngine())) {
        recorder->drawLabel(baseline, shown, width);
        return;
    }
    const ShapedText& label = shaped(fitted, shown);
    painter.drawStaticText(baseline - QPointF(0, label.ascent), label.text);
}

void drawWrapped(QPainter& painter, const QRectF& rect, const QString& text, QFont font, const QColor& color,
                 Qt::Alignment alignment)
{
    const int least = std::max(1, font.pixelSize() / 2);
    const auto needed = [&](int wrapping) {
        return QFontMetricsF(font).boundingRect(rect, wrapping, text).size();
    };
    while (font.pixelSize() > least && needed(Qt::TextWordWrap).expandedTo(rect.size()) != rect.size())
        font.setPixelSize(font.pixelSize() - 1);
    const int wrapping =
        needed(Qt::TextWordWrap).width() > rect.width() ? Qt::TextWrapAnywhere : Qt::TextWordWrap;
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(rect, wrapping | static_cast<int>(alignment), text);
}

void drawBox(QPainter& painter, const QRectF& rect, qreal radius, const QBrush& fill, const QPen& outline)
{
    painter.setPen(outline);
    painter.setBrush(fill);
    const qreal fitting = std::min({radius, rect.width() / 2, rect.height() / 2});
    painter.drawRoundedRect(rect, fitting, fitting);
}

void drawCard(QPainter& painter, const QRectF& rect, const Theme& theme)
{
    if (theme.hasBackground)
        drawBox(painter, rect.adjusted(0.5, 0.5, -0.5, -0.5), theme.px(10), theme.card, QPen(theme.border, 1));
}

QSizeF pillSize(const QString& text, const QFont& font)
{
    return {textWidth(font, text) + font.pixelSize() * 1.3, font.pixelSize() * 1.75};
}

void drawPill(QPainter& painter, QPointF centre, const QString& text, const QFont& font, const QColor& color,
              const QColor& background)
{
    QRectF rect(QPointF(), pillSize(text, font));
    rect.moveCenter(centre);
    drawBox(painter, rect, rect.height() / 2, background);
    drawLabel(painter, rect, text, font, color);
}

QPen roundPen(const QColor& color, qreal width, Qt::PenStyle style)
{
    QPen pen(color, width, style, Qt::RoundCap, Qt::RoundJoin);
    if (style == Qt::DashLine)
        pen.setDashPattern({2.5, 2.5});
    return pen;
}

void drawArrowHead(QPainter& painter, QPointF tail, QPointF tip, qreal size)
{
    const qreal backwards = QLineF(tip, tail).angle();
    for (const qreal spread : {-35.0, 35.0})
        painter.drawLine(QLineF::fromPolar(size, backwards + spread).translated(tip));
}

void drawCross(QPainter& painter, QPointF centre, qreal reach)
{
    painter.drawLine(centre + QPointF(-reach, -reach), centre + QPointF(reach, reach));
    painter.drawLine(centre + QPointF(-reach, reach), centre + QPointF(reach, -reach));
}

} // namespace rlab
