#pragma once

#include "lessons/hanoi/tower_puzzle.h"
#include "lessons/program/recorder/program_trace.h"
#include "trace/count.h"

namespace rlab {

/// How a program did at a tower puzzle.
struct TowerVerdict {
    Count moves;
    Count fewest;
    bool isLegal = false;
    bool isSolved = false;
    /// No move goes straight between A and C.
    bool keepsToNeighbours = false;
    /// The first thing that is wrong, a crash included, or nothing.
    QString fault{};

    /// Solves.
    static TowerVerdict of(const ProgramTrace& trace, Puzzle puzzle, int discs);
    bool isMinimal() const { return isSolved && moves == fewest; }
};

} // namespace rlab
