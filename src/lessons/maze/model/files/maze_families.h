#pragma once

#include "lessons/maze/model/files/raw_maze_grid.h"

#include <memory>

namespace rlab {

/// What the user says about a file, which overrides anything that the file says.
struct MazeHints {
    /// If wall characters are given, every other character is floor.
    QString walls{};
    std::optional<QPoint> start{};
    std::optional<QPoint> treasure{};
    bool noTreasure = false;
};

/// Used as InputError::details() for an unclear grid that the user could explain in a preview.
struct AmbiguousGrid {
    std::shared_ptr<const RawMazeGrid> rawGrid;
    /// The error message without its advice, which is for the command line.
    QString cause;
    /// The characters for walls, floor, start and treasure in the grid's format, if one was detected.
    QString walls{};
    QString floors{};
    QString starts{};
    QString treasures{};
};

/// Detects the grid's family of formats and reads it as a maze. It never guesses: if the format and the hints
/// leave something open, it throws an InputError that names the hint to give.
Maze mazeFromGrid(const RawMazeGrid& rawGrid, const MazeHints& hints);

} // namespace rlab
