#include "lessons/hanoi/model/hand_run.h"

#include "core/input_error.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

QList<TowerMove> readMoves(Towers towers, const QString& text)
{
    const QString option = u"by-hand"_s;
    static const QRegularExpression separators(uR"([\s,;>-]+)"_s);
    static const QRegularExpression strayLetter(u"[^ABC]"_s);
    const QString letters = text.toUpper().remove(separators);
    if (letters.size() % 2 != 0 || letters.contains(strayLetter) ||
        letters.size() > qsizetype{2} * HandRun::maxMoves)
        throw InputError(HandRun::tr("Give two pegs for each move, such as AC,AB, and at most %1 moves.")
                             .arg(toGroupedDigits(HandRun::maxMoves)),
                         option);

    QList<TowerMove> moves;
    for (qsizetype at = 0; at < letters.size(); at += 2) {
        const Peg from = letters[at].toLatin1();
        moves << TowerMove{from, letters[at + 1].toLatin1(), towers.topOf(from)};
        if (const QString violation = towers.violationOf(moves.last()); !violation.isEmpty())
            throw InputError(
                HandRun::tr("Move %1 is not allowed. %2").arg(toGroupedDigits(moves.size()), violation),
                option);
        towers.make(moves.last());
    }
    return moves;
}

Recording recordingOfMoves(qsizetype count)
{
    Recording recording;
    for (; count > 0; --count)
        recording.runLine(0, {.moves = true, .prints = true});
    recording.finish();
    return recording;
}

} // namespace

HandRun::HandRun(const Towers& start, const QString& moves) : HandRun(start, readMoves(start, moves)) {}

HandRun::HandRun(Towers start, QList<TowerMove> moves)
    : RecordedRun({}, recordingOfMoves(moves.size())), m_start(std::move(start)), m_moves(std::move(moves))
{
}

Towers HandRun::towersAfter(int moves) const
{
    Towers towers = m_start;
    for (int index = 0; index < moves; ++index)
        towers.make(m_moves[index]);
    return towers;
}

SnapshotPtr HandRun::makeSnapshot(const Recording::Cursor& cursor) const
{
    return std::make_shared<HandSnapshot>(*this, cursor);
}

std::string_view HandRun::outputLine(int step, std::string& buffer) const
{
    const TowerMove& move = m_moves[step - 1];
    writeTowerMove(m_start.puzzle,
                   {move.from, thirdPeg(move.from, move.to), move.to, move.disc, TowerVars::Action::Send,
                    move.from, move.to},
                   buffer);
    return buffer;
}

HandSnapshot::HandSnapshot(const HandRun& run, const Recording::Cursor& cursor)
    : RecordedSnapshot(run, cursor), m_handRun(run), m_towers(run.towersAfter(cursor.moves))
{
}

QList<TowerMove> HandSnapshot::moves() const
{
    return m_handRun.moves().first(static_cast<int>(done().moves));
}

Caption HandSnapshot::caption() const
{
    const Count& made = done().moves;
    const Count fewest = Towers::atStart(m_towers.puzzle, m_towers.discs()).shortestSolution().moves;
    if (made == 0) {
        return {HandRun::tr("Your turn: bring %n disc(s) to C", nullptr, m_towers.discs()),
                HandRun::tr("Drag a disc, or type the two pegs of a move, such as A and C. The minimum is %1.")
                    .arg(movesPhrase(fewest)),
                false, HandRun::tr("Drag a disc, or type the two pegs of a move, such as A and C.")};
    }
    if (m_towers.shortestSolution().moves == 0) {
        return {HandRun::tr("Solved in %1").arg(movesPhrase(made)),
                made == fewest ? HandRun::tr("That is the minimum: the recursion makes the same moves.")
                               : HandRun::tr("The minimum is %1, so you took %2 more.")
                                     .arg(movesPhrase(fewest), toGroupedDigits(made - fewest)),
                false, HandRun::tr("Is there a shorter way?")};
    }
    const TowerMove move = moves().last();
    return {HandRun::tr("Disc %1 went from %2 to %3").arg(move.disc).arg(move.from).arg(move.to),
            HandRun::tr("%1 so far; the minimum is %2. Backspace undoes, and ? gives a hint.")
                .arg(movesPhrase(made), toGroupedDigits(fewest)),
            false, HandRun::tr("%1 so far. Backspace undoes, and ? gives a hint.").arg(movesPhrase(made))};
}

} // namespace rlab
