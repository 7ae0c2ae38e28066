#pragma once

#include <QPoint>

#include <cstdint>
#include <optional>
#include <vector>

namespace rlab {

/// In clockwise order, which is also the order in which the explorer tries them at the start.
enum class Heading { North, East, South, West };

constexpr Heading turned(Heading heading, int quartersRight)
{
    return static_cast<Heading>((static_cast<int>(heading) + quartersRight + 4) % 4);
}

/// A spot's x is its column and its y its row, both from 0 at the top left.
constexpr QPoint ahead(QPoint spot, Heading heading)
{
    switch (heading) {
    case Heading::North: return spot + QPoint(0, -1);
    case Heading::East: return spot + QPoint(1, 0);
    case Heading::South: return spot + QPoint(0, 1);
    default: return spot + QPoint(-1, 0);
    }
}

struct Pose {
    QPoint spot;
    Heading heading = Heading::North;

    bool operator==(const Pose&) const = default;
};

/// A grid of cells and the passages between them. Spots one cell outside the grid exist too, so
/// that the start can lie outside the entrance.
class Maze {
public:
    /// Blocks: whole cells are wall. ThinWalls: every cell is floor, and walls stand between them.
    enum class Style { Blocks, ThinWalls };

    static constexpr int maxSide = 1024;

    /// A new maze has no floor and no open passage.
    Maze(Style style, int rows, int columns);

    bool operator==(const Maze& other) const;

    Style style() const { return m_style; }
    int rows() const { return m_rows; }
    int columns() const { return m_columns; }
    /// Whether the maze is too large to read when it is shown whole.
    bool needsCloseUp() const { return m_columns > 24 || m_rows > 12; }
    bool contains(QPoint spot) const
    {
        return spot.x() >= 0 && spot.x() < m_columns && spot.y() >= 0 && spot.y() < m_rows;
    }

    /// For tables with an entry for every spot, those outside the grid included.
    int spotCount() const { return static_cast<int>(m_spots.size()); }
    int indexOf(QPoint spot) const { return (spot.y() + 1) * (m_columns + 2) + spot.x() + 1; }
    QPoint spotAt(int index) const { return {index % (m_columns + 2) - 1, index / (m_columns + 2) - 1}; }

    bool isFloor(QPoint spot) const { return (m_spots[indexOf(spot)] & floorBit) != 0; }
    bool isOpen(QPoint spot, Heading heading) const { return (m_spots[indexOf(spot)] & bitOf(heading)) != 0; }
    bool hasTreasure(QPoint spot) const { return (m_spots[indexOf(spot)] & treasureBit) != 0; }
    QPoint start() const { return m_start; }
    int floorCells() const { return m_floorCells; }
    const std::vector<QPoint>& treasures() const { return m_treasures; }

    /// The way into the grid from a spot just outside it.
    std::optional<Heading> wayInFrom(QPoint spot) const;

    /// Makes the spot floor without opening any passage.
    void layFloor(QPoint spot);
    /// A cell that is not a block is open to all the floor around it.
    void setBlock(QPoint spot, bool isBlock);
    /// Changes the passage in both directions.
    void setPassage(QPoint spot, Heading heading, bool isOpen);
    /// A start outside the grid opens the only gap in the border.
    void setStart(QPoint spot);
    void addTreasure(QPoint spot);
    void removeTreasure(QPoint spot);
    void removeTreasures();

private:
    static constexpr unsigned floorBit = 1U << 4U;
    static constexpr unsigned treasureBit = 1U << 5U;
    static unsigned bitOf(Heading heading) { return 1U << static_cast<unsigned>(heading); }
    void setBit(QPoint spot, unsigned bit, bool on);

    Style m_style;
    int m_rows;
    int m_columns;
    int m_floorCells = 0;
    QPoint m_start;
    std::vector<std::uint8_t> m_spots;
    std::vector<QPoint> m_treasures;
};

} // namespace rlab
