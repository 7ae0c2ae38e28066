#include "ui/panes/counters_pane.h"

#include "trace/run.h"
#include "ui/theme/drawing.h"

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct Counter {
    QString name;
    QString soFar;
    QString total;
    bool isTotalHidden;
    /// True if the run was stopped before its natural end, so it has no total.
    bool wasStopped;
    QString remark{};

    QString ofTotal() const
    {
        if (wasStopped)
            return CountersPane::tr("so far");
        const QString plain = CountersPane::tr("of %1").arg(isTotalHidden ? u"?"_s : total);
        return remark.isEmpty() || isTotalHidden ? plain : CountersPane::tr("%1, %2").arg(plain, remark);
    }
    /// Returns a text as wide as `soFar` can become.
    QString widest() const { return u'0' + total.sliced(1); }
};

QList<Counter> countersOf(const RenderState& renderState)
{
    const Snapshot& snapshot = renderState.snapshot();
    const Run& run = *snapshot.run();
    const bool wasStopped = run.isBrokenOnPurpose() && snapshot.atEnd() && snapshot.caption().isProblem;
    const auto counter = [&](const QString& name, const Count& soFar, const Count& total) {
        return Counter{name, toGroupedDigits(soFar), toGroupedDigits(total),
                       renderState.hides(HiddenElement::Totals), wasStopped};
    };
    const Snapshot::Counter moves = snapshot.counterForMoves().value_or(
        Snapshot::Counter{CountersPane::tr("Moves"), snapshot.done().moves, run.total().moves});
    Counter calls = counter(CountersPane::tr("Calls"), snapshot.done().calls, run.total().calls);
    calls.remark = run.remarkOnCalls();
    return {calls, counter(moves.name, moves.soFar, moves.total),
            counter(CountersPane::tr("Call depth"), snapshot.step().depth(), run.maxDepth())};
}

qreal cardWidth(qreal width, const Theme& theme)
{
    return (width - theme.px(16)) / 3;
}

/// Exports call this on the worker, so it cannot use the cache behind textWidth().
bool fitsInCards(const Run& run, qreal width, const Theme& theme)
{
    const QString longest = toGroupedDigits(std::max(run.total().calls, run.total().moves));
    return QFontMetricsF(theme.textFont(17, QFont::Bold)).horizontalAdvance(longest) <=
           cardWidth(width, theme) - theme.px(24);
}

/// All three cards use the same layout, so the longest numbers decide it.
void paintAsCard(QPainter& painter, const QRectF& card, const Counter& counter, const QList<Counter>& all,
                 const Theme& theme)
{
    drawCard(painter, card, theme);
    const auto row = [&](qreal top, qreal height) {
        return QRectF(card.left() + theme.px(12), card.top() + theme.px(top), card.width() - theme.px(22),
                      theme.px(height));
    };
    drawLabel(painter, row(7, 18), counter.name, theme.textFont(13, QFont::DemiBold), theme.muted,
              Qt::AlignLeft);

    const Counter longest = std::ranges::max(all, {}, [](const Counter& other) { return other.total.size(); });
    const QFont large = theme.textFont(30, QFont::Bold);
    const QFont small = theme.textFont(14);
    const qreal room = row(0, 0).width();
    const auto fitsBeside = [&](const Counter& other) {
        return textWidth(large, longest.widest()) + theme.px(7) + textWidth(small, other.ofTotal()) <= room;
    };
    if (std::ranges::all_of(all, fitsBeside)) {
        drawLabel(painter, row(28, 36), counter.soFar, large, theme.ink, Qt::AlignLeft);
        drawLabel(painter, row(34, 36).translated(textWidth(large, counter.soFar) + theme.px(7), 0),
                  counter.ofTotal(), small, theme.muted, Qt::AlignLeft);
    } else {
        drawLabel(painter, row(25, 26), counter.soFar,
                  fittedFont(theme.textFont(24, QFont::Bold), longest.widest(), room), theme.ink,
                  Qt::AlignLeft);
        drawLabel(painter, row(50, 18), counter.ofTotal(), theme.textFont(13), theme.muted, Qt::AlignLeft);
    }
}

void paintAsRows(QPainter& painter, const QRectF& card, const QList<Counter>& counters, const Theme& theme)
{
    drawCard(painter, card, theme);
    const QFont nameFont = theme.textFont(13, QFont::DemiBold);
    QRectF row(card.left() + theme.px(12), card.top() + theme.px(7), card.width() - theme.px(24), theme.px(20));
    const auto nextRow = [&row] { return std::exchange(row, row.translated(0, row.height())); };
    const Counter& moves = counters[1];
    const QFont digits = fittedFont(theme.textFont(17, QFont::Bold), moves.widest(),
                                    row.width() - textWidth(nameFont, moves.name) - theme.px(6), 0.5);
    QFont totals = digits;
    totals.setWeight(QFont::Normal);
    totals.setPixelSize(std::min(digits.pixelSize(), qRound(theme.px(14))));

    for (const Counter& counter : counters.first(2)) {
        drawLabel(painter, row, counter.name, nameFont, theme.muted, Qt::AlignLeft);
        drawLabel(painter, nextRow(), counter.soFar, digits, theme.ink, Qt::AlignRight);
        drawLabel(painter, nextRow(), counter.ofTotal(), totals, theme.muted, Qt::AlignRight);
    }
    const Counter& depth = counters.last();
    drawLabel(painter, row, depth.name, nameFont, theme.muted, Qt::AlignLeft);
    drawLabel(painter, row, depth.ofTotal(), theme.textFont(14), theme.muted, Qt::AlignRight);
    row.setRight(row.right() - textWidth(theme.textFont(14), depth.ofTotal()) - theme.px(6));
    drawLabel(painter, row, depth.soFar, theme.textFont(15, QFont::Bold), theme.ink, Qt::AlignRight);
}

} // namespace

qreal countersHeight(const Run& run, qreal width, const Theme& theme)
{
    return theme.px(fitsInCards(run, width, theme) ? 74 : 114);
}

void paintCounters(QPainter& painter, const QRectF& rect, const RenderState& renderState)
{
    const Theme& theme = renderState.theme;
    const QList<Counter> counters = countersOf(renderState);
    if (!fitsInCards(*renderState.snapshot().run(), rect.width(), theme)) {
        paintAsRows(painter, rect, counters, theme);
        return;
    }
    const qreal width = cardWidth(rect.width(), theme);
    for (int index = 0; index < counters.size(); ++index) {
        const QRectF card(std::round(rect.left() + index * (width + theme.px(8))), rect.top(),
                          std::floor(width), rect.height());
        paintAsCard(painter, card, counters[index], counters, theme);
    }
}

void CountersPane::setRenderState(const RenderState& renderState)
{
    Pane::setRenderState(renderState);
    fitHeight();
    QStringList descriptions;
    for (const Counter& counter : countersOf(renderState))
        descriptions << counter.name + u' ' + counter.soFar + u' ' + counter.ofTotal();
    setAccessibleDescription(descriptions.join(u"; "_s));
}

void CountersPane::paint(QPainter& painter)
{
    paintCounters(painter, rect(), renderState());
}

void CountersPane::resizeEvent(QResizeEvent* /*event*/)
{
    fitHeight();
}

void CountersPane::fitHeight()
{
    if (!renderState().isEmpty())
        setFixedHeight(qRound(countersHeight(*renderState().snapshot().run(), width(), renderState().theme)));
}

} // namespace rlab
