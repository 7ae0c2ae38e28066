#include "lessons/maze/maze_lesson.h"

#include "lessons/maze/maze_generator.h"
#include "lessons/maze/maze_reader.h"
#include "lessons/maze/maze_run.h"

#include <QObject>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

Maze chosenMaze(const OptionReader& options)
{
    const QStringList recipeOptions{u"rows"_s, u"columns"_s, u"seed"_s, u"loops"_s};
    options.refuseTogether(u"example"_s, recipeOptions + QStringList{u"file"_s});
    options.refuseTogether(u"file"_s, recipeOptions);
    if (options.has(u"example"_s))
        return parseMaze(u"#####\n#T..#\n###S#\n#####"_s);
    if (options.has(u"file"_s))
        return readMazeFile(options.text(u"file"_s));
    return generateMaze({options.integer(u"rows"_s, 1, Maze::longestSide),
                         options.integer(u"columns"_s, 1, Maze::longestSide), options.seed(u"seed"_s),
                         options.has(u"loops"_s)});
}

} // namespace

QString MazeLesson::id() const
{
    return u"maze"_s;
}

QString MazeLesson::title() const
{
    return QObject::tr("Maze");
}

QString MazeLesson::summary() const
{
    return QObject::tr("Exhaustive search with marks and backtracking");
}

QList<OptionSpec> MazeLesson::optionSpecs() const
{
    const QString side = toGroupedDigits(Maze::longestSide);
    return {
        {u"rows"_s, QObject::tr("Rows"), u"N"_s, u"10"_s, QObject::tr("number of rows, 1 to %1").arg(side)},
        {u"columns"_s, QObject::tr("Columns"), u"N"_s, u"20"_s,
         QObject::tr("number of columns, 1 to %1").arg(side)},
        {u"seed"_s, QObject::tr("Seed"), u"S"_s, u"1"_s, QObject::tr("chooses the generated maze")},
        {u"loops"_s, QObject::tr("Loops"), {}, {}, QObject::tr("generate a maze with loops")},
        {u"no-treasure"_s, QObject::tr("Treasure"), {}, {}, QObject::tr("take the treasure out")},
        {u"example"_s, QObject::tr("Worked example"), {}, {}, QObject::tr("use the worked example")},
        {u"file"_s,
         QObject::tr("File"),
         u"F"_s,
         {},
         QObject::tr("read a maze: # wall, . or space floor, S start, T treasure")},
    };
}

QString MazeLesson::fileOption() const
{
    return u"file"_s;
}

RunPtr MazeLesson::solve(const OptionReader& options, const std::stop_token& stop) const
{
    Maze maze = chosenMaze(options);
    if (options.has(u"no-treasure"_s))
        maze.removeTreasures();
    std::optional<MazeSearch> search = recordSearch(maze, stop);
    if (!search)
        return nullptr;
    return std::make_shared<MazeRun>(std::move(maze), std::move(*search));
}

} // namespace rlab
