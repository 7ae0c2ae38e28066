#include "lessons/fractal/ui/fractal_axes.h"

#include "lessons/fractal/model/fractal_run.h"
#include "ui/theme/drawing.h"

namespace rlab {
namespace {

/// Formats `value` with enough digits to tell it from a tick that is `spacing` away.
QString tickLabel(double value, double spacing, int spareDigits)
{
    const double magnitude =
        std::floor(std::log10(std::max(std::abs(value), spacing))) - std::floor(std::log10(spacing));
    return roundedReal(value, std::min(static_cast<int>(magnitude) + 1 + spareDigits, 15));
}

} // namespace

void FractalAxes::frame(const QPolygonF& points, qreal marginPixels)
{
    const auto [low, high] = std::ranges::minmax(points, {}, [](QPointF point) { return point.y(); });
    // A line too flat for a double to resolve still needs a range to be drawn in.
    const double extent = std::max({high.y() - low.y(), std::abs(high.y()) * 1e-13, 1e-290});
    const double margin = extent * marginPixels / std::max(plot.height() - 2 * marginPixels, marginPixels);
    const double middle = (low.y() + high.y()) / 2;
    lowest = middle - extent / 2 - margin;
    highest = middle + extent / 2 + margin;
}

void FractalAxes::paint(QPainter& painter, double width, const Theme& theme) const
{
    const QFont font = theme.textFont(12);
    const double rise = roundSpacing((highest - lowest) * theme.px(44) / plot.height());
    for (double tick = std::ceil(lowest / rise); y(tick * rise) >= plot.top() + theme.px(6); ++tick) {
        const qreal level = std::round(y(tick * rise));
        painter.fillRect(QRectF(plot.left(), level, plot.width(), 1), mix(theme.card, theme.border, 0.6));
        drawLabel(painter, {theme.px(4), level - 10, plot.left() - theme.px(12), 20},
                  tickLabel(tick * rise, rise, 0), font, theme.muted, Qt::AlignRight);
    }

    // Ticks are at the ends of spans: at halves, quarters and so on.
    const qreal labelRoom = theme.px(52) + textWidth(font, tickLabel(to * width, (to - from) * width, 0));
    const double run = std::exp2(std::ceil(std::log2((to - from) * labelRoom / plot.width())));
    for (double tick = std::ceil(from / run); tick * run <= to; ++tick) {
        const QString label = tickLabel(tick * run * width, run * width, 2);
        const qreal half = textWidth(font, label) / 2;
        const qreal place = x(tick * run);
        painter.fillRect(QRectF(std::round(place), plot.bottom(), 1, theme.px(4)), theme.faint);
        if (place + half < plot.right() + theme.px(22))
            drawLabel(painter, {place - half, plot.bottom() + theme.px(4), 2 * half, theme.px(18)}, label, font,
                      theme.muted);
    }
    painter.fillRect(QRectF(plot.left(), std::round(plot.bottom()), plot.width(), 1), theme.border);
}

} // namespace rlab
