#include "marking/tower_verdict.h"

#include "lessons/program/model/program_run.h"

using namespace Qt::StringLiterals;

namespace rlab {

TowerVerdict TowerVerdict::of(const ProgramTrace& trace, Puzzle puzzle, int discs)
{
    const auto run =
        ProgramRun::of(trace, ProgramDrawing::ofTowers(ParsedMoves::in(trace.output, true), puzzle, discs), {});
    const ProgramDrawing& drawing = run->drawing();
    const TowerOutput towers = drawing.towers.value_or(TowerOutput({}, puzzle, discs));
    TowerVerdict verdict{towers.moves().size(), towers.fewestMoves(), towers.violation().isEmpty(),
                         towers.isSolved(), std::ranges::all_of(towers.moves(), [](const TowerMove& move) {
                             return move.from == 'B' || move.to == 'B';
                         })};

    if (verdict.moves == 0)
        verdict.isLegal = verdict.usesOnlyNeighbours = false;

    if (drawing.illegalMove > 0 && drawing.illegalMove <= run->total().moves) {
        const Caption caption = run->snapshot(run->stepOf(&Counts::moves, drawing.illegalMove))->caption();
        verdict.fault = caption.headline + u". "_s + caption.reason;
    } else if (!run->failure().isEmpty()) {
        verdict.fault = run->failure();
    } else if (verdict.moves == 0) {
        verdict.fault = tr("No move was found in its output. Print a line for each, such as: %1")
                            .arg(u"Move disk 1 from A to C"_s);
    } else if (!verdict.isSolved) {
        verdict.fault = tr("Its moves are all allowed, but not all the discs are on C.");
    } else if (!verdict.isMinimal()) {
        verdict.fault = tr("It solved the puzzle in %1. The minimum is %2.")
                            .arg(movesPhrase(verdict.moves), toGroupedDigits(verdict.fewest));
    }
    return verdict;
}

} // namespace rlab
