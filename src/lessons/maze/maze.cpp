#include "lessons/maze/maze.h"

namespace rlab {

Maze::Maze(Style style, int rows, int columns)
    : m_style(style),
      m_rows(rows),
      m_columns(columns),
      m_spots(static_cast<std::size_t>(rows + 2) * (columns + 2))
{
}

void Maze::layFloor(QPoint spot)
{
    m_floorCells += isFloor(spot) ? 0 : 1;
    m_spots[indexOf(spot)] |= floorBit;
}

void Maze::openPassage(QPoint spot, Heading heading)
{
    m_spots[indexOf(spot)] |= bitOf(heading);
    m_spots[indexOf(ahead(spot, heading))] |= bitOf(turned(heading, 2));
}

void Maze::addTreasure(QPoint spot)
{
    m_spots[indexOf(spot)] |= treasureBit;
    m_treasures.push_back(spot);
}

void Maze::removeTreasures()
{
    for (const QPoint spot : m_treasures)
        m_spots[indexOf(spot)] &= ~treasureBit;
    m_treasures.clear();
}

} // namespace rlab
