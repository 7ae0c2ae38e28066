#pragma once

#include "lessons/maze/model/maze.h"

#include <QCoreApplication>
#include <QRect>
#include <QStringList>

#include <functional>
#include <optional>

namespace rlab {

/// The cells of a maze file, before anything is known of what their characters mean.
struct RawMazeGrid {
    Q_DECLARE_TR_FUNCTIONS(RawMazeGrid)

public:
    /// A gap in the border of a thin-wall maze.
    struct Gap {
        QPoint cell;
        Heading outwards;
    };

    /// One character per cell; all rows have the same length. An image gives `#` for dark and `.` for light.
    QStringList rows;
    bool isPicture = false;

    /// For thin walls: the floor and the inner passages. `rows` then holds only the markers.
    std::optional<Maze> thinWalls;
    /// In reading order.
    QList<Gap> gaps;

    /// The column and line of cell (0, 0) in the file, from 1, and the distance from one cell to the next.
    QPoint firstPlace{1, 1};
    QPoint pitch{1, 1};

    QSize size() const { return {static_cast<int>(rows.value(0).size()), static_cast<int>(rows.size())}; }
    bool contains(QPoint cell) const { return QRect(QPoint(), size()).contains(cell); }
    QChar at(QPoint cell) const { return rows[cell.y()][cell.x()]; }
    /// Returns at most `most` cells that hold one of `characters`, in reading order. Letters match in either
    /// case.
    QList<QPoint> find(QStringView characters, qsizetype most = std::numeric_limits<qsizetype>::max()) const;
    /// The characters that occur, the commonest first.
    QString characters() const;
    /// Returns `cause` with a prefix such as "Line 3, column 2: ".
    QString located(QPoint cell, const QString& cause) const;

    /// Returns a maze without start or treasure. `isWall` picks the walls, unless the grid has thin walls.
    Maze bareMaze(const std::function<bool(QChar)>& isWall) const;
};

/// Parses "row,column".
std::optional<QPoint> parseCell(const QString& text);
/// Throws an InputError if a grid is too large.
void requireAllowedSize(qsizetype rows, qsizetype columns);
/// Returns "“q”", or a code such as "U+0001" for an invisible character.
QString describeCharacter(QChar character);
QString withLineAndColumn(qsizetype line, qsizetype column, const QString& cause);

} // namespace rlab
