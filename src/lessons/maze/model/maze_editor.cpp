#include "lessons/maze/model/maze_editor.h"

#include <QtMath>

#include "core/replace_command.h"
#include <optional>

namespace rlab {
namespace {

QPoint spotUnder(QPointF point)
{
    return {qFloor(point.x()), qFloor(point.y())};
}

/// The side of its cell that `point` is on. Near a post it is on none, so that a stroke along one
/// wall does not catch those that meet it.
std::optional<Heading> sideUnder(QPointF point)
{
    const QPointF offset = point - QPointF(spotUnder(point)) - QPointF(0.5, 0.5);
    const qreal outwards = std::max(std::abs(offset.x()), std::abs(offset.y()));
    const qreal along = std::min(std::abs(offset.x()), std::abs(offset.y()));
    if (outwards < 0.27 || along > 0.24)
        return std::nullopt;
    if (std::abs(offset.x()) > std::abs(offset.y()))
        return offset.x() > 0 ? Heading::East : Heading::West;
    return offset.y() > 0 ? Heading::South : Heading::North;
}

bool isInnerSide(const Maze& maze, QPoint spot, Heading side)
{
    return maze.contains(spot) && maze.contains(ahead(spot, side));
}

} // namespace

MazeEditor::MazeEditor(Maze maze) : m_maze(std::move(maze)), m_committed(m_maze)
{
    m_history.setUndoLimit(1000);
}

Maze MazeEditor::emptyRoom(Maze::Style style, int rows, int columns)
{
    Maze maze(style, rows, columns);
    for (int cell = 0; cell < rows * columns; ++cell)
        maze.setBlock({cell % columns, cell / columns}, false);
    maze.setStart({0, rows - 1});
    maze.addTreasure({columns - 1, 0});
    return maze;
}

void MazeEditor::press(QPointF point)
{
    const QPoint spot = spotUnder(point);
    const bool isThin = m_maze.style() == Maze::Style::ThinWalls;
    const std::optional<Heading> side = isThin ? sideUnder(point) : std::nullopt;
    m_pointer = point;
    m_heldTreasure = spot;
    if (side && isInnerSide(m_maze, spot, *side))
        m_stroke = m_maze.isOpen(spot, *side) ? Stroke::Build : Stroke::Erase;
    else if (spot == m_maze.start())
        m_stroke = Stroke::MoveStart;
    else if (m_maze.contains(spot) && m_maze.hasTreasure(spot))
        m_stroke = Stroke::MoveTreasure;
    else if (isThin)
        m_stroke =
            (point - QPointF(spot) - QPointF(0.5, 0.5)).manhattanLength() < 0.5 ? Stroke::Erase : Stroke::Build;
    else
        m_stroke = !m_maze.contains(spot) || m_maze.isFloor(spot) ? Stroke::Build : Stroke::Erase;
    applyAt(point);
}

void MazeEditor::dragTo(QPointF point)
{
    // A fast drag reports few points, so the stroke is filled in between them.
    const QPointF from = std::exchange(m_pointer, point);
    const int samples = qCeil((point - from).manhattanLength() * 8);
    for (int sample = 1; sample <= samples; ++sample)
        applyAt(from + (point - from) * sample / samples);
}

void MazeEditor::release()
{
    m_stroke = Stroke::None;
    commit();
}

void MazeEditor::applyAt(QPointF point)
{
    const QPoint spot = spotUnder(point);
    if (m_stroke == Stroke::Build || m_stroke == Stroke::Erase) {
        paintWall(point);
    } else if (m_stroke == Stroke::MoveStart && canHoldStart(spot)) {
        m_maze.setStart(spot);
    } else if (m_stroke == Stroke::MoveTreasure && m_maze.contains(spot) && canHoldStart(spot) &&
               spot != m_maze.start()) {
        m_maze.removeTreasure(std::exchange(m_heldTreasure, spot));
        m_maze.addTreasure(spot);
    }
}

void MazeEditor::paintWall(QPointF point)
{
    const QPoint spot = spotUnder(point);
    if (m_maze.style() == Maze::Style::Blocks) {
        if (m_maze.contains(spot) && spot != m_maze.start() && !m_maze.hasTreasure(spot))
            m_maze.setBlock(spot, m_stroke == Stroke::Build);
    } else if (const std::optional<Heading> side = sideUnder(point); side && isInnerSide(m_maze, spot, *side)) {
        m_maze.setPassage(spot, *side, m_stroke == Stroke::Erase);
    }
}

bool MazeEditor::canHoldStart(QPoint spot) const
{
    if (m_maze.contains(spot))
        return m_maze.isFloor(spot) && !m_maze.hasTreasure(spot);
    return m_maze.style() == Maze::Style::ThinWalls && m_maze.wayInFrom(spot).has_value();
}

void MazeEditor::resize(int rows, int columns)
{
    const Maze old = std::exchange(m_maze, emptyRoom(m_maze.style(), rows, columns));
    m_maze.removeTreasures();
    for (int cell = 0; cell < rows * columns; ++cell) {
        const QPoint spot(cell % columns, cell / columns);
        if (old.contains(spot) && !old.isFloor(spot))
            m_maze.setBlock(spot, true);
        for (const Heading side : {Heading::East, Heading::South}) {
            if (isInnerSide(old, spot, side) && isInnerSide(m_maze, spot, side) && !old.isOpen(spot, side))
                m_maze.setPassage(spot, side, false);
        }
    }

    // A start or treasure that is cut off moves to the nearest cell that is left.
    const auto nearest = [&](QPoint spot) {
        const QPoint kept(std::min(spot.x(), spot.x() == old.columns() ? columns : columns - 1),
                          std::min(spot.y(), spot.y() == old.rows() ? rows : rows - 1));
        if (m_maze.contains(kept) && !m_maze.isFloor(kept))
            m_maze.setBlock(kept, false);
        return kept;
    };
    m_maze.setStart(nearest(old.start()));
    for (const QPoint treasure : old.treasures()) {
        if (const QPoint kept = nearest(treasure); kept != m_maze.start() || treasure == old.start())
            m_maze.addTreasure(kept);
    }
    commit();
}

void MazeEditor::setHasTreasure(bool hasTreasure)
{
    m_maze.removeTreasures();
    for (int cell = m_maze.rows() * m_maze.columns() - 1;
         cell >= 0 && hasTreasure && m_maze.treasures().empty(); --cell) {
        if (const QPoint spot(cell % m_maze.columns(), cell / m_maze.columns());
            m_maze.isFloor(spot) && spot != m_maze.start())
            m_maze.addTreasure(spot);
    }
    commit();
}

void MazeEditor::commit()
{
    if (m_maze != m_committed)
        m_history.push(new ReplaceCommand(m_committed, m_maze));
}

void MazeEditor::undo()
{
    release();
    m_history.undo();
    m_maze = m_committed;
}

void MazeEditor::redo()
{
    release();
    m_history.redo();
    m_maze = m_committed;
}

} // namespace rlab
