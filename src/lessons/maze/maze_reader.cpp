#include "lessons/maze/maze_reader.h"

#include "trace/count.h"
#include "trace/refusal.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QObject>
#include <QTextStream>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// Holds the largest maze as UTF-16 with a space between its cells.
constexpr qint64 largestFileMiB = 8;

/// The lines of a file that hold the grid, and the way back from a cell to its place in the file.
struct GridText {
    QList<QStringView> rows;
    qsizetype firstLine = 1;
    /// 2 where spaces set the cells apart.
    int pitch = 1;

    qsizetype columns() const
    {
        qsizetype longest = 0;
        for (const QStringView row : rows)
            longest = std::max(longest, row.size());
        return (longest + pitch - 1) / pitch;
    }

    /// The rest of a short line is floor.
    QChar at(QPoint spot) const
    {
        const qsizetype column = qsizetype{spot.x()} * pitch;
        return column < rows[spot.y()].size() ? rows[spot.y()][column] : u' ';
    }

    [[noreturn]] void refuseAt(QPoint spot, const QString& cause) const
    {
        throw Refusal(QObject::tr("Line %1, column %2: %3")
                          .arg(firstLine + spot.y())
                          .arg(spot.x() * pitch + 1)
                          .arg(cause));
    }
};

[[noreturn]] void refuseSize()
{
    throw Refusal(QObject::tr("The maze is too large. It may have up to %1 rows and %1 columns.")
                      .arg(toGroupedDigits(Maze::longestSide)));
}

bool everySecondColumnIsBlank(QStringView row)
{
    for (qsizetype column = 1; column < row.size(); column += 2) {
        if (!row[column].isSpace())
            return false;
    }
    return true;
}

GridText findGrid(QStringView text)
{
    const QStringView filled = text.trimmed();
    if (filled.isEmpty())
        throw Refusal(
            QObject::tr("There is no maze in it. Draw one with # for walls, . for floor and S for the start."));

    // Blank lines around the grid go; the spaces in its first and last line are floor, and stay.
    const qsizetype firstFilled = filled.data() - text.data();
    const qsizetype begin = text.first(firstFilled).lastIndexOf(u'\n') + 1;
    const qsizetype end = text.indexOf(u'\n', firstFilled + filled.size());
    const QStringView body = text.sliced(begin, (end < 0 ? text.size() : end) - begin);
    if (body.count(u'\n') >= Maze::longestSide)
        refuseSize();

    GridText grid{body.split(u'\n'), text.first(begin).count(u'\n') + 1};
    if (std::ranges::all_of(grid.rows, everySecondColumnIsBlank))
        grid.pitch = 2;
    if (grid.columns() > Maze::longestSide)
        refuseSize();
    return grid;
}

void layCell(Maze& maze, QPoint spot)
{
    maze.layFloor(spot);
    for (const Heading heading : {Heading::North, Heading::West}) {
        if (maze.isFloor(ahead(spot, heading)))
            maze.openPassage(spot, heading);
    }
}

QString describeCharacter(QChar character)
{
    if (character.isPrint() && !character.isSpace())
        return quoted(character);
    return u"U+"_s + QString::number(character.unicode(), 16).toUpper().rightJustified(4, u'0');
}

} // namespace

Maze parseMaze(const QString& text)
{
    const QString unified = QString(text).replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
    const GridText grid = findGrid(unified);
    Maze maze(Maze::Style::Blocks, static_cast<int>(grid.rows.size()), static_cast<int>(grid.columns()));
    bool hasStart = false;
    for (int cell = 0; cell < maze.rows() * maze.columns(); ++cell) {
        const QPoint spot(cell % maze.columns(), cell / maze.columns());
        switch (grid.at(spot).toUpper().unicode()) {
        case u'#': continue;
        case u'.':
        case u' ':
        case QChar::Nbsp: break;
        case u'T': maze.addTreasure(spot); break;
        case u'S':
            if (std::exchange(hasStart, true))
                grid.refuseAt(spot, QObject::tr("this is a second start. Keep just one S."));
            maze.setStart(spot);
            break;
        default:
            grid.refuseAt(spot,
                          QObject::tr("%1 has no meaning in a maze. Use # for a wall, . or a space for floor, "
                                      "S for the start and T for treasure.")
                              .arg(describeCharacter(grid.at(spot))));
        }
        layCell(maze, spot);
    }
    if (!hasStart)
        throw Refusal(QObject::tr("The maze has no start. Put an S where the explorer begins."));
    return maze;
}

Maze readMazeFile(const QString& path)
{
    try {
        if (QFileInfo(path).isDir())
            throw Refusal(QObject::tr("This is a folder. Name a maze file."));
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            throw Refusal(QObject::tr("It cannot be opened (%1). Check the name.").arg(file.errorString()));
        constexpr qint64 limit = largestFileMiB << 20U;
        const QByteArray bytes = file.read(limit + 1);
        if (bytes.size() > limit)
            throw Refusal(
                QObject::tr("It is larger than any maze file, which is at most %1 MiB.").arg(largestFileMiB));
        return parseMaze(QTextStream(bytes).readAll());
    } catch (const Refusal& refusal) {
        throw Refusal(QObject::tr("%1: %2").arg(QDir::toNativeSeparators(path), refusal.message()));
    }
}

} // namespace rlab
