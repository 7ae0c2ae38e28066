#pragma once

#include "lessons/maze/files/maze_sheet.h"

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

/// The Refusal::details() of a sheet that a preview could settle.
struct UnsettledSheet {
    std::shared_ptr<const MazeSheet> sheet;
    /// The refusal's message without its advice, which is for the command line.
    QString cause;
    /// The characters that the sheet's family, if it has one, takes for walls, the start and treasure.
    QString walls{};
    QString floors{};
    QString starts{};
    QString treasures{};
};

/// Gives a sheet the meaning that its family gives it. It never guesses: whatever the family and
/// the hints leave open is a Refusal that names the hint to give.
Maze mazeOfSheet(const MazeSheet& sheet, const MazeHints& hints);

} // namespace rlab
