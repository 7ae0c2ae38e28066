#include "lessons/maze/ui/maze_stage.h"

#include "lessons/maze/ui/maze_drawing.h"
#include "ui/theme/drawing.h"

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// Below this, in pixels at scale 1, cells are drawn as an image.
constexpr qreal smallestDrawnCell = 11;
constexpr qreal closeUpCell = 36;

const MazeSnapshot& asMaze(const Snapshot& snapshot)
{
    return snapshot.as<MazeSnapshot>();
}

} // namespace

MazeStage::MazeStage()
{
    addLayer([this](QPainter& painter) {
        paintMazeRulers(painter, m_view, theme());
        const QRectF foot(0, sceneRect().bottom() - theme().px(32), sceneRect().width(), theme().px(28));
        if (m_view.isEdited) {
            drawLabel(painter, foot,
                      tr("Drag to draw walls or move a marker. Keys: Tab to here, then arrows and Return"),
                      theme().textFont(14, QFont::Medium), theme().accent);
        } else if (m_view.run->searchOptions().marks && hasRoomForLegend()) {
            paintMazeLegend(painter, foot, theme());
        }
        paintGround(painter);
    });
    addLayer([this](QPainter& painter) {
        const qreal overhang = figureSize() * 0.7;
        painter.setClipRect(window().adjusted(-overhang, -overhang, overhang, overhang), Qt::IntersectClip);
        paintUnmarkedPath(painter);
        paintLandmarks(painter);
        paintQuestion(painter);
        if (!m_view.isEdited || !shown().atEnd())
            paintExplorer(painter);
    });
}

const MazeSnapshot& MazeStage::shown() const
{
    return asMaze(renderState().snapshot());
}

QRect MazeStage::extent() const
{
    const Maze& maze = shown().mazeRun().maze();
    const QRect grid(0, 0, maze.columns(), maze.rows());
    // The start may be dragged to any side, and the maze must not move under the pointer.
    if (isInteractive() && maze.style() == Maze::Style::ThinWalls)
        return grid.adjusted(-1, -1, 1, 1);
    return grid | QRect(maze.start(), QSize(1, 1));
}

bool MazeStage::hasRoomForLegend() const
{
    return isInteractive() || sceneRect().height() >= theme().px(170);
}

QRectF MazeStage::window() const
{
    const qreal side = theme().px(extent().height() > 100 ? 36 : 24);
    return {side, theme().px(22), std::max(sceneRect().width() - 2 * side, 10.0),
            std::max(sceneRect().height() - theme().px(hasRoomForLegend() ? 62 : 28), 10.0)};
}

qreal MazeStage::wholeCell() const
{
    const qreal fitting =
        std::min({window().width() / extent().width(), window().height() / extent().height(), theme().px(96)});
    // Whole pixels keep small cells even.
    return fitting >= 3 ? std::floor(fitting) : fitting;
}

QSizeF MazeStage::wholeSize() const
{
    return QSizeF(extent().size()) * wholeCell();
}

bool MazeStage::canZoom() const
{
    return !renderState().isEmpty() && shown().mazeRun().maze().needsCloseUp();
}

/// Thin walls lie between the cells, so with them the pointer moves by half a cell.
std::optional<KeyGrid> MazeStage::keyGrid() const
{
    if (!isInteractive() || renderState().isEmpty())
        return std::nullopt;
    const int perCell = m_view.maze().style() == Maze::Style::ThinWalls ? 2 : 1;
    return KeyGrid{.places = {extent().topLeft() * perCell, extent().bottomRight() * perCell},
                   .home = m_view.maze().start() * perCell,
                   .origin = fromCells({0.5, 0.5}),
                   .stride = m_view.cell / perCell};
}

qreal MazeStage::maxZoom() const
{
    return std::max(1.0, theme().px(closeUpCell * 2) / wholeCell());
}

Camera MazeStage::closeUp(const Snapshot& snapshot) const
{
    const QPointF centre = QPointF(asMaze(snapshot).explorer().spot - extent().topLeft()) + QPointF(0.5, 0.5);
    return {theme().px(closeUpCell) / wholeCell(),
            {centre.x() / extent().width(), centre.y() / extent().height()}};
}

qreal MazeStage::figureSize() const
{
    return std::max(m_view.cell, theme().px(20));
}

void MazeStage::arrange()
{
    arrangeGround();
    arrangeExplorer();
}

void MazeStage::arrangeGround()
{
    const Motion& motion = renderState().motion;
    const QRectF content = contentRect();
    m_view = {};
    m_view.run = &shown().mazeRun();
    m_view.isEdited = isInteractive();
    m_view.window = window();
    m_view.cell = content.width() / extent().width();
    m_view.origin = (content.topLeft() - QPointF(extent().topLeft()) * m_view.cell).toPoint();

    // Interpolating the step number animates a trusted call, which covers many steps at once.
    m_view.step = shown().stepNumber();
    if (motion.withinOneRun())
        m_view.step = qRound(std::lerp(asMaze(*motion.from).stepNumber(), m_view.step, eased(motion.fraction)));

    const int selected = renderState().selectedDepth;
    if (const std::optional<Call> call = selected > 0 ? shown().call(selected) : motion.trustedCall()) {
        m_view.highlightFrom = static_cast<int>(call->beginStep());
        m_view.highlightTo = static_cast<int>(call->returnStep());
        m_view.highlightDepth = call->depth;
    }
}

void MazeStage::arrangeExplorer()
{
    const Motion& motion = renderState().motion;
    const Pose later = asMaze(motion.later()).explorer();
    // Each answer of a guided search makes a new run on a larger map, and the explorer walks on.
    const MazeRun& before = asMaze(motion.earlier()).mazeRun();
    Pose earlier = later;
    if (motion.withinOneRun() ||
        (before.searchOptions().isGuided() && m_view.run->searchOptions().isGuided())) {
        earlier = asMaze(motion.earlier()).explorer();
        earlier.spot += m_view.run->origin() - before.origin();
    }
    const int quarters = (static_cast<int>(later.heading) - static_cast<int>(earlier.heading) + 5) % 4 - 1;

    // Stepping and turning in one motion are done one after the other, as the directions say.
    qreal walked = motion.progress();
    qreal turned = walked;
    if (quarters != 0 && earlier.spot != later.spot) {
        const bool stepsFirst = ahead(earlier.spot, earlier.heading) == later.spot;
        (stepsFirst ? walked : turned) = 2 * motion.progress();
        (stepsFirst ? turned : walked) = 2 * motion.progress() - 1;
    }
    m_explorerPlace = between(earlier.spot, later.spot, eased(walked));
    m_explorerAngle = 90 * (static_cast<int>(earlier.heading) + quarters * eased(turned));
}

void MazeStage::paintGround(QPainter& painter)
{
    painter.setClipRect(window().adjusted(-3, -3, 3, 3).toRect(), Qt::IntersectClip);
    if (m_view.cell >= theme().px(smallestDrawnCell))
        paintMazeCells(painter, m_view, theme());
    else
        m_overview.paint(painter, m_view, theme());
}

/// When the search leaves no marks, the stack is drawn as a line. It shifts a little with depth, so that each
/// round of a loop is visible.
void MazeStage::paintUnmarkedPath(QPainter& painter) const
{
    if (m_view.run->searchOptions().marks)
        return;
    const int last = shown().step().depth() - (shown().step().kind == StepKind::Call ? 1 : 0);
    const auto pointAt = [this](int depth) {
        const qreal shift = 0.6 * depth / std::max(1, m_view.run->maxDepth()) - 0.3;
        return m_view.centreOf(m_view.run->spotOf(depth == 0 ? Recording::noCall : shown().callIndexAt(depth)) +
                               QPointF(shift, shift));
    };
    for (int depth = 1; depth <= last; ++depth) {
        painter.setPen(roundPen(theme().depthColor(depth), std::max(1.5, m_view.cell * 0.07)));
        painter.drawLine(pointAt(depth - 1), pointAt(depth));
    }
}

void MazeStage::paintLandmarks(QPainter& painter) const
{
    const Maze& maze = m_view.maze();
    const SearchResults& results = m_view.run->results();
    const qreal size = figureSize();
    const auto isInView = [this](QPoint spot) { return window().intersects(m_view.rectOf(spot)); };

    if (isInView(maze.start())) {
        const QPointF start = m_view.centreOf(maze.start());
        painter.setPen(QPen(pathColor(theme()), std::max(1.5, size * 0.05)));
        painter.setBrush(theme().card);
        painter.drawEllipse(start, size * 0.32, size * 0.32);
        drawLabel(painter, {start - QPointF(size, size) / 2, QSizeF(size, size)}, u"S"_s,
                  theme().textFont(size * 0.42 / theme().scale, QFont::Bold), pathColor(theme()));
    }

    // Every cell of a file may hold treasure. More stars than this would only hide the maze.
    int starsLeft = 500;
    for (const QPoint spot : maze.treasures()) {
        const bool taken = m_view.step >= results.pickedUpAt && spot == results.treasureTaken;
        const bool isKnown = !m_view.hasFog() || m_view.run->visitOf(spot).markedAt < m_view.step || taken;
        if (isKnown && isInView(spot) && starsLeft-- > 0) {
            painter.setOpacity(taken && !m_view.isEdited ? 0.3 : 1);
            paintTreasure(painter, m_view.centreOf(spot), size * 0.38, theme());
        }
    }
    painter.setOpacity(1);

    if (const int depth = renderState().selectedDepth; depth > 0) {
        const QPointF centre = m_view.centreOf(m_view.run->spotOf(shown().callIndexAt(depth)));
        drawBox(painter, {centre - QPointF(size, size) * 0.42, QSizeF(size, size) * 0.84}, size * 0.2,
                Qt::NoBrush, QPen(theme().depthColor(depth), std::max(2.0, size * 0.08)));
    }
}

/// Outlines the spot that the search is testing: solid if the way is free, crossed if it is not.
void MazeStage::paintQuestion(QPainter& painter) const
{
    const MazeStepData note = shown().note();
    const bool looksAhead = note.action == MazeAction::AskWall || note.action == MazeAction::AskMarked;
    if ((!looksAhead && note.action != MazeAction::AskTreasure) || m_view.cell < theme().px(smallestDrawnCell))
        return;

    const Pose pose = shown().explorer();
    const QPoint spot = looksAhead ? ahead(pose.spot, pose.heading) : pose.spot;
    const bool blocked = looksAhead && note.answer;
    const QColor color = blocked ? theme().danger : theme().accent;
    const qreal cell = m_view.cell;
    const qreal width = std::max(2.0, cell * 0.07);
    painter.setOpacity(eased(renderState().motion.fraction * 2));

    if (note.action == MazeAction::AskWall && blocked) {
        const QPointF middle = m_view.centreOf(QPointF(pose.spot + spot) / 2);
        const QPointF along = QPointF(ahead({}, turned(pose.heading, 1))) * cell * 0.45;
        painter.setPen(roundPen(color, width * 2.6));
        painter.drawLine(middle - along, middle + along);
    } else {
        const qreal inset = looksAhead ? cell * 0.12 : cell * 0.04;
        const QRectF frame = m_view.rectOf(spot).adjusted(inset, inset, -inset, -inset);
        drawBox(painter, frame, cell * 0.16, looksAhead ? QBrush(theme().tint(color)) : QBrush(),
                QPen(color, width));
        if (looksAhead)
            drawLabel(painter, frame, blocked ? u"✕"_s : u"?"_s,
                      theme().textFont(cell * 0.5 / theme().scale, QFont::Bold), color);
    }
    painter.setOpacity(1);
}

void MazeStage::paintExplorer(QPainter& painter) const
{
    const QPointF centre = m_view.centreOf(m_explorerPlace);
    const qreal radius = figureSize() * 0.38;
    if (!window().adjusted(-1, -1, 1, 1).contains(centre))
        return;
    painter.setPen(QPen(theme().card, std::max(1.5, radius * 0.12)));
    painter.setBrush(theme().depthColor(shown().step().level));
    painter.drawEllipse(centre, radius, radius);

    const QPolygonF arrow{{0, -0.7}, {0.5, 0.52}, {0, 0.24}, {-0.5, 0.52}};
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().onColor);
    painter.drawPolygon(QTransform::fromTranslate(centre.x(), centre.y())
                            .rotate(m_explorerAngle)
                            .scale(radius, radius)
                            .map(arrow));
    if (m_view.step >= m_view.run->results().pickedUpAt)
        paintTreasure(painter, centre + QPointF(radius, -radius) * 0.8, radius * 0.72, theme());
}

} // namespace rlab
