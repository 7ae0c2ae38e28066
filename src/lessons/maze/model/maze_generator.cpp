#include "lessons/maze/model/maze_generator.h"

#include "core/seeded_random.h"

#include <QVarLengthArray>

namespace rlab {
namespace {

/// Mostly carries on from the newest cell, which makes corridors, and now and then from a slightly
/// older one, which makes the side branches that a search must back out of.
void carveTree(Maze& maze, QPoint entrance, SeededRandom& random)
{
    constexpr int lookBack = 12;
    std::vector<QPoint> growing{entrance};
    maze.layFloor(entrance);
    while (!growing.empty()) {
        const int count = static_cast<int>(growing.size());
        const int age = random.below(5) == 0 ? random.below(std::min(count, lookBack)) : 0;
        const auto chosen = growing.end() - 1 - age;
        const QPoint spot = *chosen;

        QVarLengthArray<Heading, 4> ways;
        for (const Heading heading : {Heading::North, Heading::East, Heading::South, Heading::West}) {
            if (maze.contains(ahead(spot, heading)) && !maze.isFloor(ahead(spot, heading)))
                ways << heading;
        }
        if (ways.isEmpty()) {
            growing.erase(chosen);
            continue;
        }
        const Heading way = ways[random.below(static_cast<int>(ways.size()))];
        maze.setPassage(spot, way, true);
        maze.layFloor(ahead(spot, way));
        growing.push_back(ahead(spot, way));
    }
}

/// Removes one inner wall in eight, and at least one. In a tree, each removal closes a loop.
void addLoops(Maze& maze, SeededRandom& random)
{
    int standing = (maze.rows() - 1) * (maze.columns() - 1);
    int toRemove = (standing + 7) / 8;
    for (int cell = 0; cell < maze.rows() * maze.columns(); ++cell) {
        const QPoint spot(cell % maze.columns(), cell / maze.columns());
        for (const Heading heading : {Heading::East, Heading::South}) {
            if (!maze.contains(ahead(spot, heading)) || maze.isOpen(spot, heading))
                continue;
            if (random.below(standing--) < toRemove) {
                maze.setPassage(spot, heading, true);
                --toRemove;
            }
        }
    }
}

} // namespace

Maze generateMaze(const GeneratorOptions& recipe)
{
    Maze maze(Maze::Style::ThinWalls, recipe.rows, recipe.columns);
    SeededRandom random(recipe.seed);
    const QPoint entrance(0, recipe.rows - 1);
    carveTree(maze, entrance, random);
    if (recipe.loops)
        addLoops(maze, random);
    maze.setStart(ahead(entrance, Heading::West));
    maze.addTreasure({recipe.columns - 1, 0});
    return maze;
}

} // namespace rlab
