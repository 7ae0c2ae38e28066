#include "lessons/program/ui/turtle_stage.h"

#include "lessons/program/model/program_snapshot.h"
#include "ui/theme/drawing.h"

#include <QPainter>

namespace rlab {
namespace {

using Stroke = ProgramFacts::Stroke;

QRectF boundsOfStrokes(const std::vector<Stroke>& strokes)
{
    QPointF low = strokes.front().line.p1();
    QPointF high = low;
    for (const Stroke& stroke : strokes) {
        for (const QPointF point : {stroke.line.p1(), stroke.line.p2()}) {
            low = {std::min(low.x(), point.x()), std::min(low.y(), point.y())};
            high = {std::max(high.x(), point.x()), std::max(high.y(), point.y())};
        }
    }
    return {low, high};
}

/// Keeps one stroke for each pair of squares in a grid that is just coarse enough to leave few.
std::vector<Stroke> thinnedStrokes(const std::vector<Stroke>& strokes, const QRectF& bounds)
{
    constexpr std::size_t maxStrokes = 6000;
    std::vector<Stroke> kept = strokes;
    for (double squares = 512; kept.size() > maxStrokes; squares /= std::numbers::sqrt2) {
        const double side = std::max({bounds.width(), bounds.height(), 1e-30}) / squares;
        const auto squareOf = [&](QPointF point) { return ((point - bounds.topLeft()) / side).toPoint(); };
        QSet<std::pair<QPoint, QPoint>> seen;
        std::vector<Stroke> fewer;
        for (const Stroke& stroke : kept) {
            const std::pair ends(squareOf(stroke.line.p1()), squareOf(stroke.line.p2()));
            if (ends.first == ends.second || seen.contains(ends))
                continue;
            seen << ends;
            fewer.push_back(
                {QLineF(QPointF(ends.first) * side, QPointF(ends.second) * side).translated(bounds.topLeft()),
                 stroke.step, stroke.depth});
        }
        kept = std::move(fewer);
    }
    return kept;
}

} // namespace

TurtleStage::TurtleStage()
{
    addLayer([this](QPainter& painter) { paintStrokes(painter); });
}

void TurtleStage::arrange()
{
    const Snapshot& snapshot = renderState().snapshot();
    if (std::exchange(m_strokesOf, snapshot.run()).lock() != snapshot.run()) {
        const std::vector<Stroke>& all = snapshot.as<ProgramSnapshot>().programRun().facts().strokes;
        m_bounds = boundsOfStrokes(all);
        m_strokes = thinnedStrokes(all, m_bounds);
    }
    const QSizeF room = (sceneRect().size() - QSizeF(theme().px(36), theme().px(36))).expandedTo({1, 1});
    const double scale = std::min(room.width() / std::max(m_bounds.width(), 1e-30),
                                  room.height() / std::max(m_bounds.height(), 1e-30));
    m_toScene = QTransform::fromTranslate(sceneRect().center().x(), sceneRect().center().y())
                    .scale(scale, -scale)
                    .translate(-m_bounds.center().x(), -m_bounds.center().y());
}

std::optional<Count> TurtleStage::stepAt(QPointF point) const
{
    const auto distance = [&](const Stroke& stroke) {
        const QLineF line = m_toScene.map(stroke.line);
        const QPointF way = line.p2() - line.p1();
        const double along =
            QPointF::dotProduct(point - line.p1(), way) / std::max(1e-9, QPointF::dotProduct(way, way));
        return QLineF(point, line.pointAt(std::clamp(along, 0.0, 1.0))).length();
    };
    const auto nearest = std::ranges::min_element(m_strokes, {}, distance);
    return nearest != m_strokes.end() && distance(*nearest) < theme().px(8)
               ? std::optional<Count>(nearest->step)
               : std::nullopt;
}

void TurtleStage::paintStrokes(QPainter& painter) const
{
    const Motion& motion = renderState().motion;
    const int from = static_cast<int>(motion.from->index());
    const int to = static_cast<int>(motion.to->index());
    const auto [first, last] = std::minmax(from, to);
    const double grown = to >= from ? motion.fraction : 1 - motion.fraction;

    QList<QLineF> toCome;
    QMap<int, QList<QLineF>> drawn;
    std::optional<Stroke> latest;
    for (const Stroke& stroke : m_strokes) {
        QLineF line = m_toScene.map(stroke.line);
        const double share = stroke.step <= first ? 1 : (stroke.step <= last ? grown : 0);
        if (share < 1 && !renderState().hides(HiddenElement::Future))
            toCome << line;
        if (share > 0) {
            latest = {{line.p1(), line.pointAt(share)}, stroke.step, stroke.depth};
            drawn[stroke.depth] << latest->line;
        }
    }
    // Wide pens and round ends are slow, and of no use in a fine drawing.
    const bool isFine = m_strokes.size() > 400;
    const auto penOf = [&](const QColor& color, qreal width) {
        return isFine ? QPen(color, m_strokes.size() > 2000 ? 1 : theme().px(width / 2))
                      : roundPen(color, theme().px(width));
    };
    QColor faint = theme().ink;
    faint.setAlphaF(0.14F);
    painter.setPen(penOf(faint, 1.5));
    painter.drawLines(toCome);
    for (const auto [depth, lines] : drawn.asKeyValueRange()) {
        painter.setPen(penOf(depth == 0 ? theme().ink : theme().depthColor(depth), 3.5));
        painter.drawLines(lines);
    }
    if (!latest)
        return;
    const QTransform heading = QTransform::fromTranslate(latest->line.x2(), latest->line.y2())
                                   .rotate(-latest->line.angle())
                                   .scale(theme().px(1), theme().px(1));
    painter.setPen(QPen(theme().card, theme().px(1.5)));
    painter.setBrush(theme().ink);
    painter.drawPolygon(heading.map(QPolygonF({{9, 0}, {-7, 7}, {-3, 0}, {-7, -7}})));
}

} // namespace rlab
