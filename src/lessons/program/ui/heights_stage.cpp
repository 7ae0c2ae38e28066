#include "lessons/program/ui/heights_stage.h"

#include "lessons/fractal/model/fractal_run.h"
#include "lessons/program/model/program_snapshot.h"
#include "ui/theme/drawing.h"

#include <QPainter>

namespace rlab {
namespace {

const std::vector<double>& heightsOf(const Snapshot& snapshot)
{
    return snapshot.as<ProgramSnapshot>().programRun().drawing().heights;
}

double shareOfHeight(qsizetype index, qsizetype count)
{
    return count == 1 ? 1 : static_cast<double>(index) / static_cast<double>(count - 1);
}

/// Splits the heights into groups, and keeps the lowest and the highest of each.
QPolygonF thinned(const std::vector<double>& heights)
{
    constexpr qsizetype maxStretches = 1000;
    const qsizetype count = std::ssize(heights);
    const qsizetype stretch = (count + maxStretches - 1) / maxStretches;
    QPolygonF points;
    for (qsizetype start = 0; start < count; start += stretch) {
        const auto [low, high] =
            std::minmax_element(heights.begin() + start, heights.begin() + std::min(count, start + stretch));
        for (const auto kept : std::set{low, high})
            points << QPointF(shareOfHeight(kept - heights.begin(), count), *kept);
    }
    return points;
}

} // namespace

HeightsStage::HeightsStage()
{
    addLayer([this](QPainter& painter) { paintLine(painter); });
}

void HeightsStage::arrange()
{
    if (std::exchange(m_pointsOf, renderState().snapshot().run()).lock() != renderState().snapshot().run())
        m_points = thinned(heightsOf(renderState().snapshot()));
    m_axes.plot = {theme().px(60), theme().px(4), std::max(sceneRect().width() - theme().px(86), 10.0),
                   std::max(sceneRect().height() - theme().px(34), 10.0)};
    const auto [low, high] = std::ranges::minmax(m_points, {}, [](QPointF point) { return point.y(); });
    m_axes.frame(low.y() < high.y() ? m_points : QPolygonF{low - QPointF(0, 1), low + QPointF(0, 1)},
                 theme().px(16));
}

void HeightsStage::paintLine(QPainter& painter) const
{
    const Snapshot& snapshot = renderState().snapshot();
    const std::vector<double>& heights = heightsOf(snapshot);
    m_axes.paint(painter, std::max(1.0, static_cast<double>(heights.size() - 1)), theme());
    const int drawn = static_cast<int>(snapshot.done().moves);
    if (drawn == 0)
        return;

    const QPointF latest(shareOfHeight(drawn - 1, std::ssize(heights)), heights[drawn - 1]);
    QList<QLineF> segments;
    for (qsizetype index = 1; index < m_points.size() && m_points[index - 1].x() < latest.x(); ++index)
        segments << QLineF(m_axes.map(m_points[index - 1]),
                           m_axes.map(m_points[index].x() <= latest.x() ? m_points[index] : latest));
    painter.setPen(m_points.size() > 96 ? QPen(theme().ink, theme().px(1.6))
                                        : roundPen(theme().ink, theme().px(3.2)));
    painter.drawLines(segments);

    painter.setPen(QPen(theme().card, theme().px(1.5)));
    painter.setBrush(theme().depthColor(snapshot.step().level));
    painter.drawEllipse(m_axes.map(latest), theme().px(7), theme().px(7));
}

} // namespace rlab
