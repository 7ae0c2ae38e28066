#include "lessons/program/tower_output.h"

#include <QObject>

namespace rlab {
namespace {

constexpr int movesPerCheckpoint = 512;

} // namespace

TowerOutput::TowerOutput(SpokenMoves spoken, Puzzle puzzle, int discs)
    : m_moves(std::move(spoken.moves)), m_ends(std::move(spoken.ends))
{
    discs = discs > 0 ? discs : discsCalledFor();
    if (discs == 0 || discs > mostDiscs)
        return;
    Towers towers = Towers::atStart(puzzle, discs);
    m_checkpoints.push_back(towers);
    for (TowerMove& move : m_moves) {
        m_objection = move.disc < 0 ? QObject::tr("There is no disc 0: the smallest is disc 1.")
                                    : towers.objectionTo(move);
        if (!m_objection.isEmpty())
            break;
        move.disc = towers.topOf(move.from);
        towers.make(move);
        if (++m_legalMoves % movesPerCheckpoint == 0)
            m_checkpoints.push_back(towers);
    }
}

/// The largest that is named, or else the most that have left A at any time.
int TowerOutput::discsCalledFor() const
{
    int largest = 0;
    int away = 0;
    int mostAway = 0;
    for (const TowerMove& move : m_moves) {
        largest = std::max(largest, move.disc);
        away += int{move.from == 'A'} - int{move.to == 'A'};
        mostAway = std::max({mostAway, away, 1});
    }
    return largest > 0 ? largest : mostAway;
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
    return m_objection.isEmpty() && after(m_legalMoves).wayToGoal().moves == 0;
}

} // namespace rlab
