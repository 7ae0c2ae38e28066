#include "lessons/program/tower_verdict.h"

#include "lessons/program/program_run.h"

#include <QObject>

using namespace Qt::StringLiterals;

namespace rlab {

TowerVerdict TowerVerdict::of(const ProgramTrace& trace, Puzzle puzzle, int discs)
{
    const auto run =
        ProgramRun::of(trace, ProgramDrawing::ofTowers(SpokenMoves::in(trace.output, true), puzzle, discs), {});
    const ProgramDrawing& drawing = run->drawing();
    const TowerOutput towers = drawing.towers.value_or(TowerOutput({}, puzzle, discs));
    TowerVerdict verdict{towers.moves().size(), towers.fewestMoves(), towers.objection().isEmpty(),
                         towers.isSolved(), std::ranges::all_of(towers.moves(), [](const TowerMove& move) {
                             return move.from == 'B' || move.to == 'B';
                         })};

    if (verdict.moves == 0)
        verdict.isLegal = verdict.keepsToNeighbours = false;

    if (drawing.illegalMove > 0 && drawing.illegalMove <= run->total().moves) {
        const Caption caption = run->snapshot(run->stepOf(&Tally::moves, drawing.illegalMove))->caption();
        verdict.fault = caption.headline + u". "_s + caption.reason;
    } else if (!run->failure().isEmpty()) {
        verdict.fault = run->failure();
    } else if (verdict.moves == 0) {
        verdict.fault = QObject::tr("No move was found in its output. Print a line for each, such as: %1")
                            .arg(u"Move disk 1 from A to C"_s);
    } else if (!verdict.isSolved) {
        verdict.fault = QObject::tr("Its moves are all allowed, but not all the discs are on C.");
    } else if (!verdict.isMinimal()) {
        verdict.fault = QObject::tr("It solved the puzzle in %1. The minimum is %2.")
                            .arg(movesPhrase(verdict.moves), toGroupedDigits(verdict.fewest));
    }
    return verdict;
}

} // namespace rlab
