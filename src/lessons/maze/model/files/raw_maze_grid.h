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

    /// A character a cell, all rows of one length. A picture has `#` for dark and `.` for light.
    QStringList rows;
    bool isPicture = false;

    /// For thin walls: the floor and the inner passages. `rows` then holds only the markers.
    std::optional<Maze> thinWalls;
    /// In reading order.
    QList<Gap> gaps;

    /// Cell (0, 0) stands at this line and column of the file, from 1, and the next this much further.
    QPoint firstPlace{1, 1};
    QPoint pitch{1, 1};

    QSize size() const { return {static_cast<int>(rows.value(0).size()), static_cast<int>(rows.size())}; }
    bool contains(QPoint cell) const { return QRect(QPoint(), size()).contains(cell); }
    QChar at(QPoint cell) const { return rows[cell.y()][cell.x()]; }
    /// In reading order, at most `most` of them. Letters match in either case.
    QList<QPoint> find(QStringView characters, qsizetype most = std::numeric_limits<qsizetype>::max()) const;
    /// The characters that occur, the commonest first.
    QString characters() const;
    /// "Line 3, column 2: " and then `cause`.
    QString located(QPoint cell, const QString& cause) const;

    /// Where `isWall` says so; a thin-wall sheet has its own walls. It has no start or treasure yet.
    Maze bareMaze(const std::function<bool(QChar)>& isWall) const;
};

/// From "row,column".
std::optional<QPoint> parseCell(const QString& text);
/// Throws a InputError if a grid is past the limit.
void requireAllowedSize(qsizetype rows, qsizetype columns);
/// "“q”", or "U+0001" for one that cannot be seen.
QString describeCharacter(QChar character);
QString atPlace(qsizetype line, qsizetype column, const QString& cause);

} // namespace rlab
