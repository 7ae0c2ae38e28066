#include "lessons/fractal/ui/fractal_stage.h"

#include "lessons/fractal/model/fractal_run.h"
#include "ui/theme/drawing.h"

namespace rlab {
namespace {

const FractalSnapshot& asFractal(const Snapshot& snapshot)
{
    return snapshot.as<FractalSnapshot>();
}

/// A broken run ends too, but with its line unfinished.
bool isFinished(const Snapshot& snapshot)
{
    return snapshot.atEnd() && snapshot.step().kind == StepKind::Return;
}

/// A close-up shows a span and this many levels below it.
constexpr int levelsInCloseUp = 3;

} // namespace

FractalStage::FractalStage()
{
    addLayer([this](QPainter& painter) {
        paintActiveSpan(painter);
        m_axes.paint(painter, shown().setup().shape.width, theme());
    });
    addLayer([this](QPainter& painter) { paintLine(painter); });
    addLayer([this](QPainter& painter) { paintMidpoint(painter); });
}

const FractalSnapshot& FractalStage::shown() const
{
    return asFractal(renderState().snapshot());
}

bool FractalStage::canZoom() const
{
    return !renderState().isEmpty() && shown().setup().halvings > levelsInCloseUp;
}

qreal FractalStage::maxZoom() const
{
    return std::exp2(std::max(0, shown().setup().halvings - levelsInCloseUp));
}

QPointF FractalStage::placeOfCurrentCall() const
{
    const int depth = renderState().focusDepth();
    return {depth == 0 ? 0.5 : shown().varsAt(depth).span.middle(), 0.5};
}

QRectF FractalStage::window() const
{
    const qreal left = theme().px(shown().setup().halvings > 12 ? 84 : 52);
    return {left, theme().px(4), std::max(sceneRect().width() - left - theme().px(26), 10.0),
            std::max(sceneRect().height() - theme().px(34), 10.0)};
}

Camera FractalStage::closeUp(const Snapshot& snapshot) const
{
    const FractalSnapshot& fractal = asFractal(snapshot);
    // The view holds still while the run is in the last few levels.
    const int depth = std::min(snapshot.step().level - 1, fractal.setup().halvings + 1 - levelsInCloseUp);
    if (depth < 1)
        return {};
    const Span span = fractal.varsAt(depth).span;
    return {0.85 / span.length(), {span.middle(), 0.5}};
}

bool FractalStage::isMorphing() const
{
    const Motion& motion = renderState().motion;
    return !motion.withinOneRun() && isFinished(*motion.to) &&
           asFractal(*motion.from).setup().shape == shown().setup().shape;
}

FractalOutline::Weight FractalStage::displacementWeight() const
{
    const Motion& motion = renderState().motion;
    const int halvings = shown().setup().halvings;
    if (isMorphing()) {
        const int before = isFinished(*motion.from) ? asFractal(*motion.from).setup().halvings : 0;
        const double level = std::lerp(before, halvings, motion.fraction);
        return [level](Span span) { return eased(level - span.level); };
    }
    const FractalProgress later = asFractal(motion.later()).progress();
    const FractalProgress earlier = motion.withinOneRun() ? asFractal(motion.earlier()).progress() : later;
    const int levels = shown().run()->maxDepth() - 1;
    return [=, progress = eased(motion.progress())](Span span) {
        if (span.level >= levels || !later.hasDisplaced(span))
            return 0.0;
        return earlier.hasDisplaced(span) ? 1.0 : progress;
    };
}

double FractalStage::frontier() const
{
    const Motion& motion = renderState().motion;
    const double later = asFractal(motion.later()).progress().frontier;
    if (!motion.withinOneRun())
        return later;
    return std::lerp(asFractal(motion.earlier()).progress().frontier, later, eased(motion.progress()));
}

void FractalStage::arrange()
{
    const FractalSetup& setup = shown().setup();
    const QRectF content = contentRect();
    m_axes.plot = window();
    m_axes.from = std::max(0.0, (m_axes.plot.left() - content.left()) / content.width());
    m_axes.to = std::min(1.0, m_axes.from + m_axes.plot.width() / content.width());

    const double pixel = 1 / content.width();
    const FractalOutline::View view{m_axes.from, m_axes.to, 2.5 * pixel, theme().px(70) * pixel};
    m_outline = FractalOutline::of(setup.shape, view, displacementWeight());

    // Fit the axes to the finished line, at a depth of at least 8, so that they stay still while the line
    // grows.
    const int framedLevels = std::max(setup.halvings, 8);
    const FractalOutline finished = FractalOutline::of(
        setup.shape, view, [framedLevels](Span span) { return span.level < framedLevels ? 1 : 0; });
    m_axes.frame(finished.points + m_outline.points, theme().px(16));
}

void FractalStage::paintActiveSpan(QPainter& painter) const
{
    const int depth = renderState().focusDepth();
    if (depth == 0 || (isFinished(shown()) && !renderState().motion.trustedCall()))
        return;
    const Motion& motion = renderState().motion;
    const Span span = shown().varsAt(depth).span;
    const int depthBefore =
        motion.isBetweenMoves() && renderState().selectedDepth == 0 ? motion.from->step().level : 0;
    const Span before = depthBefore > 0 ? asFractal(*motion.from).varsAt(depthBefore).span : span;

    const QRectF plot = m_axes.plot;
    const qreal share = eased(motion.fraction);
    const qreal left = m_axes.x(std::lerp(before.start(), span.start(), share));
    const qreal right = m_axes.x(std::lerp(before.end(), span.end(), share));
    // A span much narrower than a pixel is still marked, so that the user can find the call.
    const qreal widening = std::max(0.0, theme().px(3) - (right - left)) / 2;
    const QRectF band(QPointF(left - widening, plot.top()), QPointF(right + widening, plot.bottom()));
    painter.fillRect(band & plot.adjusted(-widening, 0, widening, 0),
                     widening > 0 ? theme().depthColor(depth) : theme().depthTint(depth));
}

void FractalStage::stroke(QPainter& painter, const QPolygonF& points, const QPen& pen) const
{
    // One long polyline costs Qt far more than its segments drawn one by one.
    QList<QLineF> segments;
    segments.reserve(points.size());
    for (qsizetype index = 1; index < points.size(); ++index)
        segments << QLineF(m_axes.map(points[index - 1]), m_axes.map(points[index]));
    QPen used = pen;
    if (segments.size() > 96)
        used = QPen(pen.color(), std::min(pen.widthF(), theme().px(1.6)), Qt::SolidLine, Qt::SquareCap);
    painter.setPen(used);
    painter.drawLines(segments);
}

void FractalStage::paintLine(QPainter& painter) const
{
    const qreal overhang = theme().px(3);
    painter.setClipRect(m_axes.plot.adjusted(-overhang, 0, overhang, 0), Qt::IntersectClip);
    for (const FractalOutline::Chord& chord : m_outline.chords) {
        painter.setPen(QPen(mix(theme().card, theme().depthColor(chord.level + 1), 0.42), theme().px(1.2)));
        painter.drawLine(m_axes.map(chord.line.p1()), m_axes.map(chord.line.p2()));
    }

    const double finished = frontier();
    const int depth = renderState().focusDepth();
    const double activeEnd = depth > 0 ? std::max(finished, shown().varsAt(depth).span.end()) : finished;
    stroke(painter, m_outline.slice(activeEnd, 1), roundPen(theme().muted, theme().px(1.8), Qt::DashLine));
    stroke(painter, m_outline.slice(finished, activeEnd), roundPen(theme().depthColor(depth), theme().px(3)));
    stroke(painter, m_outline.slice(0, finished), roundPen(theme().ink, theme().px(3.2)));
}

void FractalStage::paintMidpoint(QPainter& painter) const
{
    const int depth = renderState().focusDepth();
    if (depth == 0 || (isFinished(shown()) && renderState().selectedDepth == 0))
        return;
    const FractalVars& call = shown().varsAt(depth);
    const FractalStatement line = shown().fractalStatementAt(depth);
    const bool isPiece = line == FractalStatement::Output || line == FractalStatement::BaseReturn;
    if (!isPiece && line < FractalStatement::Mean)
        return;

    const double mean = (call.left + call.right) / 2;
    const double displacement = displacementWeight()(call.span) * shown().setup().shape.displacement(call.span);
    const QPointF point = m_axes.map(isPiece ? QPointF(call.span.end(), call.right)
                                             : QPointF(call.span.middle(), mean + displacement));
    if (!m_axes.plot.adjusted(-1, -1, 1, 1).contains(point))
        return;

    const QColor color = theme().depthColor(depth);
    if (!isPiece) {
        painter.setPen(roundPen(color, theme().px(1.6), Qt::DashLine));
        painter.drawLine({point.x(), std::clamp(m_axes.y(mean), m_axes.plot.top(), m_axes.plot.bottom())},
                         point);
    }
    painter.setPen(QPen(theme().card, theme().px(1.5)));
    painter.setBrush(color);
    painter.drawEllipse(point, theme().px(7), theme().px(7));

    // Put the value on the outer side of the bend, if there is space.
    const QString value = heightAtScale(isPiece ? call.right : call.mid, call.width);
    const QFont font = theme().textFont(14, QFont::Bold);
    const QSizeF half = pillSize(value, font) / 2;
    const qreal offset = theme().px(10) + half.height();
    QPointF centre =
        point + QPointF(0, (isPiece ? call.right >= call.left : displacement >= 0) ? -offset : offset);
    if (centre.y() < half.height() || centre.y() > m_axes.plot.bottom() - half.height())
        centre = point +
                 QPointF((point.x() < m_axes.plot.center().x() ? 1 : -1) * (half.width() + theme().px(12)), 0);
    centre.setX(
        std::min(std::max(centre.x(), m_axes.plot.left() + half.width()), sceneRect().right() - half.width()));
    drawPill(painter, centre, value, font, theme().onColor, color);
}

} // namespace rlab
