#include "lessons/maze/model/maze.h"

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
    setBit(spot, floorBit, true);
}

bool Maze::operator==(const Maze& other) const
{
    return m_style == other.m_style && m_columns == other.m_columns && m_start == other.m_start &&
           m_spots == other.m_spots;
}

std::optional<Heading> Maze::wayInFrom(QPoint spot) const
{
    for (const Heading heading : {Heading::North, Heading::East, Heading::South, Heading::West}) {
        if (!contains(spot) && contains(ahead(spot, heading)))
            return heading;
    }
    return std::nullopt;
}

void Maze::setBlock(QPoint spot, bool isBlock)
{
    m_floorCells += int{!isBlock} - int{isFloor(spot)};
    setBit(spot, floorBit, !isBlock);
    for (const Heading heading : {Heading::North, Heading::East, Heading::South, Heading::West})
        setPassage(spot, heading, !isBlock && isFloor(ahead(spot, heading)));
}

void Maze::setPassage(QPoint spot, Heading heading, bool isOpen)
{
    setBit(spot, bitOf(heading), isOpen);
    setBit(ahead(spot, heading), bitOf(turned(heading, 2)), isOpen);
}

void Maze::setStart(QPoint spot)
{
    if (const std::optional<Heading> way = wayInFrom(m_start))
        setPassage(m_start, *way, false);
    m_start = spot;
    if (const std::optional<Heading> way = wayInFrom(m_start))
        setPassage(m_start, *way, true);
}

void Maze::addTreasure(QPoint spot)
{
    if (!hasTreasure(spot))
        m_treasures.push_back(spot);
    setBit(spot, treasureBit, true);
}

void Maze::removeTreasure(QPoint spot)
{
    setBit(spot, treasureBit, false);
    std::erase(m_treasures, spot);
}

void Maze::setBit(QPoint spot, unsigned bit, bool on)
{
    std::uint8_t& bits = m_spots[indexOf(spot)];
    bits = static_cast<std::uint8_t>(on ? bits | bit : bits & ~bit);
}

void Maze::removeTreasures()
{
    for (const QPoint spot : m_treasures)
        setBit(spot, treasureBit, false);
    m_treasures.clear();
}

} // namespace rlab
