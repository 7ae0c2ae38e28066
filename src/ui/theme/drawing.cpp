#include "ui/theme/drawing.h"

#include "ui/theme/drawing_cache.h"
#include "ui/theme/label_engine.h"

#include <QCache>
#include <QCoreApplication>
#include <QPainterPath>
#include <QStaticText>

#include <algorithm>
#include <bit>

namespace rlab {
namespace {

struct ShapedText {
    QStaticText text;
    qreal width;
    qreal ascent;
    qint64 id;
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

    static qint64 made = 0;
    const QFontMetricsF metrics(font);
    auto* fresh = new ShapedText{QStaticText(text), metrics.horizontalAdvance(text), metrics.ascent(), ++made};
    fresh->text.setTextFormat(Qt::PlainText);
    cache.insert({font, text}, fresh);
    return *fresh;
}

/// Qt would start the pattern again on each segment.
QList<QLineF> dashesAlong(const QList<QLineF>& segments, const QPen& pen)
{
    const QList<qreal> pattern = pen.dashPattern();
    const qreal dash = pattern.first() * std::max(1.0, pen.widthF());
    const qreal period = dash + pattern.last() * std::max(1.0, pen.widthF());
    QList<QLineF> dashes;
    qreal start = 0;
    for (const QLineF& segment : segments) {
        const qreal length = segment.length();
        for (; start < length; start += period) {
            if (start + dash > 0 && length > 0)
                dashes << QLineF(segment.pointAt(std::max(0.0, start) / length),
                                 segment.pointAt(std::min(length, start + dash) / length));
        }
        // The last dash may go on into the next segment.
        start -= length + period;
    }
    return dashes;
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
    const ShapedText* label = &shaped(font, text);
    if (label->width > rect.width() + 1) {
        fitted = fittedFont(font, text, rect.width());
        if (textWidth(fitted, text) > rect.width() + 1)
            shown = QFontMetricsF(fitted).elidedText(text, Qt::ElideRight, rect.width() + 1);
        label = &shaped(fitted, shown);
    }
    const qreal width = label->width;
    qreal left = rect.left();
    if (alignment.testFlag(Qt::AlignHCenter))
        left = rect.center().x() - width / 2;
    else if (alignment.testFlag(Qt::AlignRight))
        left = rect.right() - width;

    // Capitals are about 0.72 of the size, in the text font and the code font alike.
    const qreal size = fitted.pixelSize();
    const QPointF baseline(left, std::round(rect.center().y() + size * 0.36));
    const auto draw = [&](QPainter& target, QPointF origin) {
        target.setFont(fitted);
        target.setPen(color);
        if (auto* recorder = dynamic_cast<LabelEngine*>(target.paintEngine()))
            recorder->drawLabel(origin, shown, width);
        else
            target.drawStaticText(origin - QPointF(0, label->ascent), label->text);
    };
    // The margins are for accents, and for letters that reach past their neighbours.
    const QRectF bounds(-0.25 * size, -1.2 * size, width + 0.5 * size, 1.6 * size);
    if (canDrawCached(painter, bounds.size()))
        drawCached(painter, baseline, bounds, {CachedLabel, label->id, color.rgba()}, draw);
    else
        draw(painter, baseline);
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

void drawSegments(QPainter& painter, const QPolygonF& points, QPen pen)
{
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        painter.setPen(pen);
        painter.drawPolyline(points);
        return;
    }
    QList<QLineF> segments;
    segments.reserve(points.size());
    for (qsizetype index = 1; index < points.size(); ++index)
        segments << QLineF(points[index - 1], points[index]);
    if (pen.style() != Qt::SolidLine)
        segments = dashesAlong(segments, pen);
    pen.setStyle(Qt::SolidLine);
    pen.setCapStyle(Qt::SquareCap);
    painter.setPen(pen);
    painter.drawLines(segments);
}

void drawShape(QPainter& painter, const QPainterPath& path, const QBrush& fill, const QPen& outline)
{
    const bool inSegments =
        outline.style() > Qt::SolidLine && painter.paintEngine()->type() == QPaintEngine::Raster;
    painter.setPen(inSegments ? Qt::NoPen : outline);
    painter.setBrush(fill);
    painter.drawPath(path);
    for (const QPolygonF& part : inSegments ? path.toSubpathPolygons() : QList<QPolygonF>())
        drawSegments(painter, part, outline);
}

void drawBox(QPainter& painter, const QRectF& rect, qreal radius, const QBrush& fill, const QPen& outline)
{
    QSizeF size = rect.size();
    const auto draw = [&](QPainter& target, QPointF origin) {
        const qreal fitting = std::min({radius, size.width() / 2, size.height() / 2});
        QPainterPath path;
        path.addRoundedRect(QRectF(origin, size), fitting, fitting);
        drawShape(target, path, fill, outline);
    };
    if (!canDrawCached(painter, size) || !painter.testRenderHint(QPainter::Antialiasing)) {
        draw(painter, rect.topLeft());
        return;
    }
    const QSize parts = (size * cachedSubpixels).toSize();
    size = QSizeF(parts) / cachedSubpixels;
    const qreal reach = outline.style() == Qt::NoPen ? 0 : outline.widthF() / 2;
    const DrawingKey key{CachedBox,
                         parts.width(),
                         parts.height(),
                         std::bit_cast<qint64>(radius),
                         fill.style() == Qt::NoBrush ? 0 : fill.color().rgba(),
                         outline.color().rgba(),
                         std::bit_cast<qint64>(reach),
                         int{outline.style()} | outline.capStyle() | outline.joinStyle()};
    drawCached(painter, rect.topLeft(), QRectF({}, size).adjusted(-reach, -reach, reach, reach), key, draw);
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
