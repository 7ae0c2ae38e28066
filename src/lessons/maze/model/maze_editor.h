#pragma once

#include "lessons/maze/model/maze.h"

#include <QList>
#include <QPointF>
#include <QUndoStack>

namespace rlab {

/// A maze being drawn, with its history. Points are in cells: (0.5, 0.5) is the middle of the first.
/// Whatever is done, the maze keeps a start on open ground.
class MazeEditor {
public:
    static constexpr int maxSide = 200;

    explicit MazeEditor(Maze maze);

    /// An open room with the start and the treasure in opposite corners.
    static Maze emptyRoom(Maze::Style style, int rows, int columns);

    const Maze& maze() const { return m_maze; }

    /// A stroke that begins on the start or a treasure moves it. Any other draws walls, or erases
    /// them if it begins on one. With thin walls, one from the middle of a cell cuts a passage.
    void press(QPointF point);
    void dragTo(QPointF point);
    /// Ends the stroke, which is one step of the history.
    void release();

    void resize(int rows, int columns);
    /// Takes all treasure out, or puts one on the last free cell.
    void setHasTreasure(bool hasTreasure);

    bool canUndo() const { return m_history.canUndo(); }
    bool canRedo() const { return m_history.canRedo(); }
    void undo();
    void redo();

private:
    enum class Stroke { None, MoveStart, MoveTreasure, Build, Erase };

    void applyAt(QPointF point);
    void paintWall(QPointF point);
    bool canHoldStart(QPoint spot) const;
    void commit();

    Maze m_maze;
    /// The maze as it was before the stroke that is under way.
    Maze m_committed;
    QUndoStack m_history;
    Stroke m_stroke = Stroke::None;
    QPointF m_pointer;
    QPoint m_heldTreasure;
};

} // namespace rlab
