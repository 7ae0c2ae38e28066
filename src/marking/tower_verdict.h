#pragma once

#include "core/count.h"
#include "lessons/hanoi/model/tower_puzzle.h"
#include "tracing/format/program_trace.h"

#include <QCoreApplication>

namespace rlab {

/// How a program did at a tower puzzle.
struct TowerVerdict {
    Q_DECLARE_TR_FUNCTIONS(TowerVerdict)

public:
    Count moves = 0;
    Count fewest = 0;
    bool isLegal = false;
    bool isSolved = false;
    /// No move goes straight between A and C.
    bool usesOnlyNeighbours = false;
    /// The first thing that is wrong, a crash included, or an empty string.
    QString fault{};

    /// May block.
    static TowerVerdict of(const ProgramTrace& trace, Puzzle puzzle, int discs);
    bool isMinimal() const { return isSolved && moves == fewest; }
};

} // namespace rlab
