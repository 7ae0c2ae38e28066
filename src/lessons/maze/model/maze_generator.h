#pragma once

#include "lessons/maze/model/maze.h"

namespace rlab {

struct GeneratorOptions {
    int rows = 0;
    int columns = 0;
    std::uint64_t seed = 0;
    bool loops = false;
};

/// A connected thin-wall maze, entered at the bottom left, with the treasure at the top right. Users keep
/// seeds: the same options must give the same maze in every release.
Maze generateMaze(const GeneratorOptions& recipe);

} // namespace rlab
