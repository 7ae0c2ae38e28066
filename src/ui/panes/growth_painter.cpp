#include "ui/panes/growth_painter.h"

#include "ui/theme/drawing.h"

#include <QLocale>
#include <ranges>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

constexpr qreal leastChartHeight = 112;

struct TextRow {
    QString name;
    QString text;
    QFont font;
};

QList<TextRow> formulaRows(const GrowthPainter& growth)
{
    const Theme& theme = growth.renderState.theme;
    QList<TextRow> rows;
    for (const Growth::Formula& formula : growth.growth.formulas) {
        rows << TextRow{formula.name, formula.general, theme.textFont(14)};
        rows << TextRow{{}, formula.forThisRun, theme.textFont(14, QFont::DemiBold)};
    }
    if (rows.isEmpty() || growth.renderState.snapshot().run()->isComparison())
        return rows;
    const Count& moves = growth.renderState.snapshot().run()->total().moves;
    rows << TextRow{GrowthPainter::tr("Time"),
                    GrowthPainter::tr("%1 at one move a second").arg(durationPhrase(moves)),
                    theme.textFont(16, QFont::Bold)};
    return rows;
}

/// Lays out the rows from the top of `rect`, and paints them if `painter` is not null. Returns their height.
qreal layOutFormulas(QPainter* painter, const QRectF& rect, const GrowthPainter& growth)
{
    const Theme& theme = growth.renderState.theme;
    const QList<TextRow> rows = formulaRows(growth);
    const QFont nameFont = theme.textFont(12, QFont::DemiBold);
    qreal indent = 0;
    for (const TextRow& row : rows)
        indent = std::max(indent, textWidth(nameFont, row.name) + theme.px(10));

    constexpr int wrapping = Qt::TextWordWrap;
    qreal y = rect.top();
    for (const TextRow& row : rows) {
        y += row.name.isEmpty() ? 0 : theme.px(4);
        // A long sum takes the names' column too.
        const qreal left =
            row.name.isEmpty() && textWidth(row.font, row.text) > rect.width() - indent ? 0 : indent;
        const QRectF room(rect.left() + left, y, rect.width() - left, rect.width());
        QFont font = row.font;
        for (const QString& word : row.text.split(u' '))
            font = fittedFont(font, word, room.width() - 1);
        if (painter) {
            drawLabel(*painter, {rect.left(), y, indent, theme.px(18)}, row.name, nameFont, theme.muted,
                      Qt::AlignLeft);
            painter->setFont(font);
            painter->setPen(theme.ink);
            painter->drawText(room, wrapping, row.text);
        }
        y += QFontMetricsF(font).boundingRect(room, wrapping, row.text).height() + theme.px(1);
    }
    return y - rect.top() + theme.px(6);
}

/// A chart's frame, and its scale from 0 to `most`.
class Chart {
public:
    Chart(QPainter& painter, const QRectF& rect, double most, bool logScale, const Theme& theme)
        : m_painter(painter),
          m_theme(theme),
          m_rect(rect),
          m_plot(rect.adjusted(theme.px(46), theme.px(30), -theme.px(12), -theme.px(20))),
          m_most(std::max(most, 2.0)),
          m_logScale(logScale)
    {
    }

    const QRectF& plot() const { return m_plot; }

    /// On the log scale, 1 is a little above the axis so that its bar can be seen.
    qreal y(double value) const
    {
        const double share =
            m_logScale ? 0.06 + 0.94 * std::log(std::max(value, 1.0)) / std::log(m_most) : value / m_most;
        return m_plot.bottom() - share * m_plot.height();
    }

    void paintFrame(const QString& title, const QString& note, const QColor& noteColor) const
    {
        const QFont titleFont = m_theme.textFont(12, QFont::DemiBold);
        const QRectF row(m_rect.left(), m_rect.top() + m_theme.px(2), m_rect.width(), m_theme.px(18));
        drawLabel(m_painter, row, title, titleFont, m_theme.muted, Qt::AlignLeft);
        const QRectF rest = row.adjusted(textWidth(titleFont, title) + m_theme.px(10), 0, 0, 0);
        if (textWidth(titleFont, note) * 0.85 <= rest.width())
            drawLabel(m_painter, rest, note, titleFont, noteColor, Qt::AlignRight);

        qreal lastLabel = m_plot.bottom() + m_theme.px(100);
        for (const double tick : ticks()) {
            if (lastLabel - y(tick) < m_theme.px(16))
                continue;
            lastLabel = y(tick);
            m_painter.fillRect(QRectF(m_plot.left(), std::round(lastLabel), m_plot.width(), 1), m_theme.border);
            drawLabel(m_painter, {m_rect.left(), lastLabel - 10, m_theme.px(40), 20}, tickText(tick),
                      m_theme.textFont(11), m_theme.muted, Qt::AlignRight);
        }
    }

    void paintBelow(qreal x, const QString& text) const
    {
        const QFont font = m_theme.textFont(11);
        const qreal width = textWidth(font, text);
        drawLabel(m_painter,
                  {std::min(x - width / 2, m_rect.right() - width), m_plot.bottom() + m_theme.px(3), width,
                   m_theme.px(15)},
                  text, font, m_theme.muted);
    }

private:
    QList<double> ticks() const
    {
        QList<double> values{m_logScale ? 1.0 : 0.0};
        const double spacing = std::max(1.0, roundSpacing(m_most / 4));
        const double factor = std::pow(10, std::ceil(std::log10(m_most) / 5));
        while ((m_logScale ? values.last() * factor : values.last() + spacing) <= m_most)
            values << (m_logScale ? values.last() * factor : values.last() + spacing);
        return values;
    }

    static QString tickText(double value)
    {
        if (value < 1e5)
            return QLocale().toString(qRound(value));
        const int exponent = static_cast<int>(std::log10(value) + 1e-9);
        const QString factor = QLocale().toString(value / std::pow(10, exponent), 'g', 2);
        return (factor == u"1" ? QString() : factor + u'·') + powerText(10, exponent);
    }

    QPainter& m_painter;
    const Theme& m_theme;
    QRectF m_rect;
    QRectF m_plot;
    double m_most;
    bool m_logScale;
};

QList<int> sizesToPlot(const Growth::Curve& curve, const Growth& growth)
{
    QList<int> sizes = curve.sizes;
    const int span = growth.lastSize - growth.firstSize;
    const int samples = std::min(span, 64);
    for (int sample = 0; sample <= samples && curve.sizes.isEmpty(); ++sample)
        sizes << growth.firstSize + span * sample / samples;
    return sizes;
}

/// One or two curves against the size.
class SizePlot {
public:
    SizePlot(QPainter& painter, const QRectF& rect, const QList<Growth::Curve>& curves,
             const GrowthPainter& source)
        : m_painter(painter),
          m_growth(source.growth),
          m_theme(source.renderState.theme),
          m_curves(curves),
          m_chart(painter, rect, highest(), source.logScale, m_theme),
          m_keyRoom(rect.left(), rect.top() + m_theme.px(2), rect.width(), m_theme.px(18))
    {
    }

    void paint(const QString& title)
    {
        m_chart.paintFrame(title, {}, {});
        m_keyRoom.setLeft(m_keyRoom.left() + textWidth(m_theme.textFont(12, QFont::DemiBold), title) +
                          m_theme.px(8));
        const int span = m_growth.lastSize - m_growth.firstSize;
        const int every =
            std::max(1, qRound(roundSpacing(span * m_theme.px(span > 999 ? 60 : 28) / m_chart.plot().width())));
        for (int size = (m_growth.firstSize + every - 1) / every * every; size <= m_growth.lastSize;
             size += every)
            m_chart.paintBelow(x(size), QLocale().toString(size));

        const std::array pens{roundPen(m_theme.accent, m_theme.px(2.4)),
                              roundPen(m_theme.depthColor(3), m_theme.px(2), Qt::DashLine)};
        for (qsizetype index = 0; index < m_curves.size(); ++index)
            paintCurve(m_curves[index], pens.at(index));
        for (qsizetype index = 0; index < m_curves.size(); ++index) {
            paintKey(m_curves[index].name, pens.at(index), index);
            paintMeasuredValues(m_curves[index], pens.at(index).color());
        }
    }

    void paintDot(int size, double value) const
    {
        m_painter.setPen(QPen(m_theme.card, m_theme.px(1.5)));
        m_painter.setBrush(m_theme.accent);
        m_painter.drawEllipse(QPointF(x(size), m_chart.y(value)), m_theme.px(6), m_theme.px(6));
    }

private:
    double highest() const
    {
        double most = 0;
        for (const Growth::Curve& curve : m_curves) {
            // A measured value is written above its point.
            for (const int size : sizesToPlot(curve, m_growth))
                most = std::max(most, curve.valueAt(size) * (curve.sizes.isEmpty() ? 1 : 1.15));
        }
        return most;
    }

    qreal x(int size) const
    {
        return m_chart.plot().left() +
               m_chart.plot().width() * (size - m_growth.firstSize) / (m_growth.lastSize - m_growth.firstSize);
    }

    void paintCurve(const Growth::Curve& curve, const QPen& pen) const
    {
        QPolygonF points;
        for (const int size : sizesToPlot(curve, m_growth))
            points << QPointF(x(size), m_chart.y(curve.valueAt(size)));
        m_painter.setPen(pen);
        m_painter.drawPolyline(points);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(pen.color());
        for (const QPointF point : curve.sizes.isEmpty() ? QPolygonF() : points)
            m_painter.drawEllipse(point, m_theme.px(3.5), m_theme.px(3.5));
    }

    /// One key stands beside the title. Two stand in the plot's top left corner, which rising curves leave
    /// free.
    void paintKey(const QString& name, const QPen& pen, qsizetype row) const
    {
        if (name.isEmpty())
            return;
        const QFont font = m_theme.textFont(13, QFont::DemiBold);
        const qreal width = m_theme.px(29) + textWidth(font, name);
        QRectF key = m_keyRoom;
        if (m_curves.size() == 1) {
            key.setLeft(std::max(key.left(), key.right() - width));
        } else {
            key.moveTopLeft(m_chart.plot().topLeft() +
                            QPointF(m_theme.px(4), key.height() * static_cast<qreal>(row)));
            key.setWidth(std::min(width, m_chart.plot().width() * 0.8));
            if (m_theme.hasBackground)
                m_painter.fillRect(key, m_theme.card);
        }
        m_painter.setPen(pen);
        m_painter.drawLine(QPointF(key.left() + 2, key.center().y()),
                           QPointF(key.left() + m_theme.px(22), key.center().y()));
        drawLabel(m_painter, key.adjusted(m_theme.px(27), 0, 0, 0), name, font, pen.color(), Qt::AlignLeft);
    }

    /// From the last point back, wherever there is room. A rising curve leaves room above and to the left.
    void paintMeasuredValues(const Growth::Curve& curve, const QColor& color)
    {
        const QFont font = m_theme.textFont(12, QFont::DemiBold);
        for (const int size : curve.sizes | std::views::reverse) {
            const QString text = QLocale().toString(qRound(curve.valueAt(size)));
            QRectF place(0, 0, textWidth(font, text) + m_theme.px(6), m_theme.px(14));
            place.moveBottomRight(QPointF(x(size), m_chart.y(curve.valueAt(size)) - m_theme.px(4)));
            const bool isFree =
                place.left() >= m_chart.plot().left() &&
                std::ranges::none_of(m_values, [&](const QRectF& other) { return other.intersects(place); });
            if (isFree && (m_curves.size() == 1 || size == curve.sizes.last())) {
                drawLabel(m_painter, place, text, font, color);
                m_values << place;
            }
        }
    }

    QPainter& m_painter;
    const Growth& m_growth;
    const Theme& m_theme;
    QList<Growth::Curve> m_curves;
    Chart m_chart;
    QRectF m_keyRoom;
    QList<QRectF> m_values;
};

void paintSizePlot(QPainter& painter, const QRectF& rect, const GrowthPainter& source)
{
    const Growth& growth = source.growth;
    QList<Growth::Curve> curves{growth.curve};
    if (growth.comparison && (source.showsComparison || source.renderState.snapshot().run()->isComparison()))
        curves << *growth.comparison;
    SizePlot plot(painter, rect, curves, source);
    plot.paint(growth.plotTitle);
    if (growth.value > 0)
        plot.paintDot(growth.size, toDouble(growth.value));
}

void paintCallsByDepth(QPainter& painter, const QRectF& rect, const GrowthPainter& source)
{
    const QList<Count>& bands = source.profile.callsByBand;
    if (bands.isEmpty())
        return;
    const Theme& theme = source.renderState.theme;
    const int perBand = source.profile.depthsPerBand;
    const int depth = source.renderState.focusDepth();
    const Run& run = *source.renderState.snapshot().run();
    const Chart chart(painter, rect, toDouble(std::ranges::max(bands)) * 1.25, source.logScale, theme);
    chart.paintFrame(perBand == 1 ? GrowthPainter::tr("Calls at each depth")
                                  : GrowthPainter::tr("Calls in each %1 depths").arg(toGroupedDigits(perBand)),
                     depth == 0 ? QString()
                                : GrowthPainter::tr("%1 at depth %2")
                                      .arg(toGroupedDigits(run.callsAtDepth(depth)), toGroupedDigits(depth)),
                     theme.depthColor(depth));

    const qreal pitch = chart.plot().width() / static_cast<qreal>(bands.size());
    const QFont font = theme.textFont(12, QFont::DemiBold);
    const qreal labelRoom = textWidth(font, toGroupedDigits(run.maxDepth())) + theme.px(12);
    const int every = std::max(1, qRound(roundSpacing(labelRoom / pitch)));
    const bool countsFit = textWidth(font, toGroupedDigits(std::ranges::max(bands))) < pitch;
    for (int band = 0; band < bands.size(); ++band) {
        const qreal left = chart.plot().left() + band * pitch;
        const QRectF bar(
            QPointF(left + pitch * 0.12, std::min(chart.y(toDouble(bands[band])), chart.plot().bottom() - 1)),
            QPointF(left + pitch * 0.88, chart.plot().bottom()));
        if (depth > 0 && (depth - 1) / perBand == band)
            painter.fillRect(QRectF(left, chart.plot().top(), pitch, chart.plot().height()),
                             theme.depthTint(depth));
        painter.fillRect(bar, theme.depthColor(perBand == 1 ? band + 1 : 1));
        if (countsFit)
            drawLabel(painter, {left, bar.top() - theme.px(15), pitch, theme.px(14)},
                      toGroupedDigits(bands[band]), font, theme.ink);
        if ((band + 1) % every == 0)
            chart.paintBelow(bar.center().x(), toGroupedDigits(std::min((band + 1) * perBand, run.maxDepth())));
    }
}

} // namespace

qreal GrowthPainter::leastHeight(qreal width) const
{
    return layOutFormulas(nullptr, {0, 0, width, 0}, *this) + 2 * renderState.theme.px(leastChartHeight);
}

void GrowthPainter::paint(QPainter& painter, const QRectF& rect) const
{
    if (renderState.hides(HiddenElement::Totals)) {
        drawLabel(painter, rect, tr("The totals are hidden"), renderState.theme.textFont(14),
                  renderState.theme.muted);
        return;
    }
    const bool isComparison = renderState.snapshot().run()->isComparison();
    if (!growth.curve.valueAt && isComparison) {
        drawLabel(painter, rect, tr("The growth of these runs has not been measured"),
                  renderState.theme.textFont(14), renderState.theme.muted);
        return;
    }
    QRectF chart = rect.adjusted(0, layOutFormulas(&painter, rect, *this), 0, 0);
    const bool hasRoomForThree = chart.height() >= 3 * renderState.theme.px(leastChartHeight * 1.3);
    const bool showsCallsByDepth = !isComparison && (!growth.depth.valueAt || hasRoomForThree);
    chart.setHeight(chart.height() / ((growth.curve.valueAt ? 1 : 0) + (growth.depth.valueAt ? 1 : 0) +
                                      (showsCallsByDepth ? 1 : 0)));
    const auto nextChart = [&chart] { return std::exchange(chart, chart.translated(0, chart.height())); };
    if (growth.curve.valueAt)
        paintSizePlot(painter, nextChart(), *this);
    if (growth.depth.valueAt)
        SizePlot(painter, nextChart(), {growth.depth}, *this).paint(tr("Greatest depth for size n"));
    if (showsCallsByDepth)
        paintCallsByDepth(painter, nextChart(), *this);
}

} // namespace rlab
