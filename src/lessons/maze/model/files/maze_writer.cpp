#include "lessons/maze/model/files/maze_writer.h"

namespace rlab {
namespace {

QChar markerOf(const Maze& maze, QPoint cell, QChar floor)
{
    if (cell == maze.start())
        return maze.hasTreasure(cell) ? u'$' : u'S';
    if (maze.hasTreasure(cell))
        return u'T';
    return maze.isFloor(cell) ? floor : u'#';
}

QString asBlocks(const Maze& maze)
{
    QString text;
    for (int y = 0; y < maze.rows(); ++y) {
        for (int x = 0; x < maze.columns(); ++x)
            text += markerOf(maze, {x, y}, u'.');
        text += u'\n';
    }
    return text;
}

/// A start outside needs no marker: its entrance is the only gap in the border.
QString asThinWalls(const Maze& maze)
{
    QString text;
    for (int y = 0; y <= maze.rows(); ++y) {
        for (int x = 0; x < maze.columns(); ++x)
            text += maze.isOpen({x, y}, Heading::North) ? QStringView(u"+   ") : QStringView(u"+---");
        text += u"+\n";
        for (int x = 0; x <= maze.columns() && y < maze.rows(); ++x) {
            text += maze.isOpen({x, y}, Heading::West) ? u' ' : u'|';
            if (x < maze.columns())
                text.append(u' ').append(markerOf(maze, {x, y}, u' ')).append(u' ');
            else
                text += u'\n';
        }
    }
    return text;
}

} // namespace

QString mazeAsText(const Maze& maze)
{
    return maze.style() == Maze::Style::Blocks ? asBlocks(maze) : asThinWalls(maze);
}

} // namespace rlab
