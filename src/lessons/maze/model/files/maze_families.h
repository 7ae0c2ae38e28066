#pragma once

#include "lessons/maze/model/files/raw_maze_grid.h"

#include <memory>

namespace rlab {

/// What the user says about a file, which goes before anything that the file says.
struct MazeHints {
    /// With these given, every other character is floor.
    QString walls{};
    std::optional<QPoint> start{};
    std::optional<QPoint> treasure{};
    bool noTreasure = false;
};

/// The InputError::details() of a sheet that a preview could settle.
struct AmbiguousGrid {
    std::shared_ptr<const RawMazeGrid> rawGrid;
    /// The refusal's message without its advice, which is for the command line.
    QString cause;
    /// The characters that the sheet's family, if it has one, takes for walls, the start and treasure.
    QString walls{};
    QString floors{};
    QString starts{};
    QString treasures{};
};

/// Gives a sheet the meaning that its family gives it. It never guesses: whatever the family and
/// the hints leave open is a InputError that names the hint to give.
Maze mazeFromGrid(const RawMazeGrid& rawGrid, const MazeHints& hints);

} // namespace rlab
