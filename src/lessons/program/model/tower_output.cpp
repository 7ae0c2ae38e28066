#include "lessons/program/model/tower_output.h"
#include "core/display_text.h"
#include "core/input_error.h"

namespace rlab {
namespace {

constexpr int movesPerCheckpoint = 512;

} // namespace

TowerOutput::TowerOutput(ParsedMoves parsed, Puzzle puzzle, int discs)
    : m_moves(std::move(parsed.moves)), m_ends(std::move(parsed.ends))
{
    discs = discs > 0 ? discs : inferDiscCount();
    if (discs == 0 || discs > maxDiscs)
        return;
    Towers towers = Towers::atStart(puzzle, discs);
    m_checkpoints.push_back(towers);
    for (TowerMove& move : m_moves) {
        if (m_legalMoves == parsed.strayMove)
            m_violation = tr("There is no peg %1.").arg(quoted(displayText(parsed.strayName)));
        else
            m_violation =
                move.disc < 0 ? tr("There is no disc 0: the smallest is disc 1.") : towers.violationOf(move);
        if (!m_violation.isEmpty())
            break;
        move.disc = towers.topOf(move.from);
        towers.make(move);
        if (++m_legalMoves % movesPerCheckpoint == 0)
            m_checkpoints.push_back(towers);
    }
}

/// Returns the largest disc that is named, or else the most discs that were off peg A at one time.
int TowerOutput::inferDiscCount() const
{
    int largest = 0;
    int away = 0;
    int maxAway = 0;
    for (const TowerMove& move : m_moves) {
        largest = std::max(largest, move.disc);
        away += int{move.from == 'A'} - int{move.to == 'A'};
        maxAway = std::max({maxAway, away, 1});
    }
    return largest > 0 ? largest : maxAway;
}

Towers TowerOutput::after(int moves) const
{
    const int last = std::min(moves, m_legalMoves);
    Towers towers = m_checkpoints[last / movesPerCheckpoint];
    for (int index = last - last % movesPerCheckpoint; index < last; ++index)
        towers.make(m_moves[index]);
    return towers;
}

bool TowerOutput::isSolved() const
{
    return m_violation.isEmpty() && after(m_legalMoves).shortestSolution().moves == 0;
}

} // namespace rlab
