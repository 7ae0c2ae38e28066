#include "lessons/maze/model/files/raw_maze_grid.h"

#include "core/count.h"
#include "core/input_error.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {

QList<QPoint> RawMazeGrid::find(QStringView characters, qsizetype most) const
{
    const QString wanted = characters.toString().toUpper() + characters.toString().toLower();
    QList<QPoint> cells;
    for (int y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < rows[y].size() && cells.size() < most; ++x) {
            if (std::ranges::find(wanted, rows[y][x]) != wanted.end())
                cells << QPoint(x, y);
        }
    }
    return cells;
}

QString RawMazeGrid::characters() const
{
    std::vector<int> counts(128);
    QString found;
    for (const QString& row : rows) {
        for (const QChar character : row) {
            counts.resize(std::max<std::size_t>(counts.size(), character.unicode() + 1));
            if (counts[character.unicode()]++ == 0)
                found += character;
        }
    }
    std::ranges::stable_sort(found, std::greater(),
                             [&counts](QChar character) { return counts[character.unicode()]; });
    return found;
}

QString RawMazeGrid::located(QPoint cell, const QString& cause) const
{
    return withLineAndColumn(firstPlace.y() + cell.y() * pitch.y(), firstPlace.x() + cell.x() * pitch.x(),
                             cause);
}

Maze RawMazeGrid::bareMaze(const std::function<bool(QChar)>& isWall) const
{
    if (thinWalls)
        return *thinWalls;
    Maze maze(Maze::Style::Blocks, size().height(), size().width());
    for (int y = 0; y < maze.rows(); ++y) {
        for (int x = 0; x < maze.columns(); ++x) {
            if (!isWall(at({x, y})))
                maze.setBlock({x, y}, false);
        }
    }
    return maze;
}

std::optional<QPoint> parseCell(const QString& text)
{
    static const QRegularExpression form(uR"(^\s*\(?([0-9]{1,9})\s*[,; ]\s*([0-9]{1,9})\)?\s*$)"_s);
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    return QPoint(match.captured(2).toInt(), match.captured(1).toInt());
}

void requireAllowedSize(qsizetype rows, qsizetype columns)
{
    if (rows > Maze::maxSide || columns > Maze::maxSide) {
        throw InputError(RawMazeGrid::tr("The maze is too large. It may have up to %1 rows and %1 columns.")
                             .arg(toGroupedDigits(Maze::maxSide)));
    }
}

QString describeCharacter(QChar character)
{
    if (character.isPrint() && !character.isSpace())
        return quoted(character);
    return u"U+"_s + QString::number(character.unicode(), 16).toUpper().rightJustified(4, u'0');
}

QString withLineAndColumn(qsizetype line, qsizetype column, const QString& cause)
{
    return RawMazeGrid::tr("Line %1, column %2: %3").arg(QString::number(line), QString::number(column), cause);
}

} // namespace rlab
