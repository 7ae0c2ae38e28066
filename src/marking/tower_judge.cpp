#include "marking/tower_judge.h"

#include "lessons/program/model/moves/template_search.h"
#include "lessons/program/model/tower_output.h"
#include "tracing/backend.h"

#include "core/display_text.h"
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct TowerJudgeText {
    Q_DECLARE_TR_FUNCTIONS(TowerJudgeText)
};

Count fewestMovesTo(Peg goal, Puzzle puzzle, int discs)
{
    const Count toC = Towers::atStart(puzzle, discs).shortestSolution().moves;
    return puzzle == Puzzle::Adjacent && goal == 'B' ? toC / 2 : toC;
}

/// The peg other than A that all the discs end on, if the moves are legal and there is one.
std::optional<Peg> pegReachedBy(const TowerOutput& towers)
{
    if (towers.discs() == 0 || !towers.violation().isEmpty())
        return std::nullopt;
    const Towers end = towers.after(towers.legalMoves());
    const Peg peg = end.pegOf(1);
    return peg != 'A' && end.pegs.at(peg - 'A').size() == towers.discs() ? std::optional(peg) : std::nullopt;
}

/// The first move that brings the goal no nearer.
Position firstDetourOf(const TowerOutput& towers)
{
    Towers now = towers.after(0);
    int made = 0;
    for (const TowerMove& move : towers.moves()) {
        if (++made; now.shortestSolution().firstMove != move)
            break;
        now.make(move);
    }
    return {Position::Kind::Move, made};
}

std::pair<Verdict, QString> verdictOn(const TowerOutput& towers, const ParsedMoves& moves,
                                      const Exercise& exercise, const Mark::Moves& facts)
{
    const Puzzle puzzle = exercise.puzzle.value_or(Puzzle::Hanoi);
    const std::optional<Peg> reached = pegReachedBy(towers);
    const auto named = [&moves](Peg peg) {
        const QString own = displayText(moves.pegNames.value(peg - 'A')).left(40);
        return own.isEmpty() ? QString(QLatin1Char(peg)) : own;
    };
    if (facts.made == 0)
        return {Verdict::NoMoves,
                TowerJudgeText::tr("No move was found in its output. Print a line for each, such as: %1")
                    .arg(exercise.format.pattern.isEmpty() ? u"Move disk 1 from A to C"_s
                                                           : exercise.format.pattern)};
    if (!reached) {
        const TowerOutput own(moves, puzzle);
        const std::optional<Peg> ownPeg = pegReachedBy(own);
        if (ownPeg && *ownPeg == exercise.goal.value_or(*ownPeg) &&
            facts.made == fewestMovesTo(*ownPeg, puzzle, own.discs()))
            return {Verdict::OtherSize,
                    TowerJudgeText::tr(
                        "It solved the puzzle for %n disc(s) instead. It must use the number that it is given.",
                        nullptr, own.discs())};
    }
    if (!facts.areLegal)
        return {Verdict::Illegal, TowerJudgeText::tr("Move %1 is not allowed. %2")
                                      .arg(toGroupedDigits(towers.legalMoves() + 1), towers.violation())};
    if (!reached)
        return {Verdict::Unsolved,
                TowerJudgeText::tr("Its moves are all allowed, but not all the discs are on %1.")
                    .arg(named(exercise.goal.value_or('C')))};
    if (!facts.solve)
        return {Verdict::OtherPeg, TowerJudgeText::tr("It brought all the discs to %1, but the goal is %2.")
                                       .arg(named(*reached), named(exercise.goal.value_or('C')))};
    if (facts.made > facts.fewest)
        return {Verdict::NotShortest, TowerJudgeText::tr("It solved the puzzle in %1. The minimum is %2.")
                                          .arg(movesPhrase(facts.made), toGroupedDigits(facts.fewest))};
    return {Verdict::Correct, TowerJudgeText::tr("It solved the puzzle in the fewest moves.")};
}

/// Finds out how a program takes its size, and how it words its moves.
class TowerJudge {
public:
    TowerJudge(BuiltSubmission& program, const Exercise& exercise)
        : m_program(program),
          m_exercise(exercise),
          m_readsInput(backendFor(program.program()).readsInput(program.program()))
    {
        static const QRegularExpression usesArguments(
            uR"(\b(?:argv|args)\s*\[|\bsys\.argv|\bargparse\b|import\s+argv|\bargv\s*\+|\b(?:atoi|stoi|parseInt)\s*\(\s*\w+\s*\[)"_s);
        if (!exercise.input && program.program().sourceText().contains(usesArguments))
            m_ways.insert(m_readsInput ? 1 : 0, Way::Argument);
    }

    Mark judge()
    {
        // One or two discs give too few lines to tell the wording from.
        constexpr int sizeToLearnFrom = 3;
        const auto large = std::ranges::lower_bound(m_exercise.discs, sizeToLearnFrom);
        const int first = large != m_exercise.discs.end()
                              ? *large
                              : (m_exercise.input ? m_exercise.discs.last() : sizeToLearnFrom);
        const Mark learnedFrom = judgeSize(first);
        // Each further run would take the whole time limit again.
        if (learnedFrom.verdict == Verdict::Stopped && m_exercise.discs.contains(first))
            return withSize(learnedFrom, first);
        Mark mark;
        for (const int discs : m_exercise.discs) {
            mark = discs == first ? learnedFrom : judgeSize(discs);
            if (mark.verdict != Verdict::Correct)
                return discs < first && isClearer(learnedFrom, mark) && m_exercise.discs.contains(first)
                           ? withSize(learnedFrom, first)
                           : withSize(mark, discs);
        }
        return mark;
    }

private:
    enum class Way { Input, Argument, InputAndReturns };

    /// With one disc, many a wrong solver happens to look like one for another peg or another size.
    static bool isClearer(const Mark& larger, const Mark& smaller)
    {
        return larger.verdict != Verdict::Correct && larger.verdict != smaller.verdict;
    }

    Mark withSize(Mark mark, int discs) const
    {
        if (m_exercise.discs.size() > 1)
            mark.reason = TowerJudgeText::tr("With %n disc(s): %1", nullptr, discs).arg(mark.reason);
        return mark;
    }

    /// Higher if the program has more likely got its size.
    static int progressOf(const Mark& mark)
    {
        if (mark.verdict == Verdict::Correct || mark.verdict == Verdict::OtherSize)
            return mark.verdict == Verdict::Correct ? 4 : 1;
        return mark.moves.made == 0 ? 0 : (mark.verdict == Verdict::Crashed ? 2 : 3);
    }

    Mark judgeSize(int discs)
    {
        std::optional<Mark> best;
        for (qsizetype index = 0; index < m_ways.size() && (!best || best->verdict != Verdict::Correct);
             ++index) {
            const Mark mark = judgeRun(discs, m_ways[index]);
            if (!best || progressOf(mark) > progressOf(*best)) {
                best = mark;
                m_ways.move(index, 0);
            }
        }
        Mark mark = best.value_or(Mark());
        if (!m_wording && mark.replay && mark.moves.made > 2)
            m_wording = mark.replay->wording;
        return mark;
    }

    Mark judgeRun(int discs, Way way)
    {
        Trial trial{m_exercise.arguments, m_exercise.input.value_or(QByteArray::number(discs) + '\n'), discs};
        const Count fewest = fewestMovesTo('C', m_exercise.puzzle.value_or(Puzzle::Hanoi), discs);
        if (way == Way::Argument)
            trial = {m_exercise.arguments + QStringList{QString::number(discs)}, {}, discs};
        else if (way == Way::InputAndReturns)
            trial.input += QByteArray(static_cast<int>(std::min<Count>(2 * fewest + 3, 1 << 20)), '\n');
        // Room for a picture of the towers after each move, and for a program that solves a larger puzzle.
        constexpr int leastBytes = 8 << 20;
        constexpr int mostBytes = 128 << 20;
        BuiltSubmission::Outcome outcome =
            m_program.run(trial, static_cast<int>(std::min<Count>(mostBytes, leastBytes + fewest * 2000)));
        if (outcome.failure && outcome.failure->verdict == Verdict::Stopped)
            outcome.output.truncate(outcome.output.lastIndexOf('\n') + 1);

        // It may wait for Return after each move, or before it ends.
        if (outcome.wantedMoreInput && !m_exercise.input && !m_ways.contains(Way::InputAndReturns))
            m_ways << Way::InputAndReturns;

        const std::optional<MoveTemplate> wording =
            m_wording ? m_wording : findMoveTemplate(outcome.output, true);
        Mark mark = judgeMoves(ParsedMoves::in(outcome.output, wording, m_exercise.format), m_exercise, discs);
        const Position fault = mark.replay ? mark.replay->fault : Position{Position::Kind::End};
        mark.replay = m_program.replayOf(trial);
        mark.replay->wording = wording;
        // A bad move comes before the crash, and is the first fault.
        if (outcome.failure && mark.verdict != Verdict::Illegal) {
            mark.verdict = outcome.failure->verdict;
            mark.reason = outcome.failure->reason;
            mark.messages = outcome.failure->messages;
        } else {
            mark.replay->fault = fault;
        }
        const bool takesSize = way == Way::Argument || m_readsInput;
        if (!m_exercise.input && takesSize && mark.verdict != Verdict::OtherSize)
            mark.sizeFrom = way == Way::Argument ? u"argument"_s : u"input"_s;
        const bool isSilent =
            mark.moves.made == 0 && (mark.verdict == Verdict::Stopped || mark.verdict == Verdict::NoMoves);
        if (isSilent && mark.sizeFrom == u"input")
            mark.reason = TowerJudgeText::tr("Its only input was %1.").arg(discs) + u' ' + mark.reason;
        return mark;
    }

    BuiltSubmission& m_program;
    const Exercise& m_exercise;
    bool m_readsInput;
    /// The one that has worked best comes first.
    QList<Way> m_ways{Way::Input};
    std::optional<MoveTemplate> m_wording;
};

} // namespace

Mark judgeMoves(ParsedMoves moves, const Exercise& exercise, int discs)
{
    const Puzzle puzzle = exercise.puzzle.value_or(Puzzle::Hanoi);
    moves.ends = {};
    const TowerOutput towers(moves, puzzle, discs);
    const std::optional<Peg> reached = pegReachedBy(towers);
    const Peg goal = exercise.goal.value_or(reached.value_or('C'));
    const bool hasMoves = !towers.moves().empty();
    Mark mark;
    mark.moves = {towers.moves().size(), fewestMovesTo(goal, puzzle, discs),
                  hasMoves && towers.violation().isEmpty(), reached == goal,
                  hasMoves && std::ranges::all_of(towers.moves(), [](const TowerMove& move) {
                      return move.from == 'B' || move.to == 'B';
                  })};
    std::tie(mark.verdict, mark.reason) = verdictOn(towers, moves, exercise, mark.moves);
    mark.reading = hasMoves ? moves.reading : QString();
    if (mark.verdict == Verdict::Illegal)
        mark.replay = {.fault = {Position::Kind::Move, towers.legalMoves() + 1}};
    else if (mark.verdict == Verdict::NotShortest && goal == 'C')
        mark.replay = {.fault = firstDetourOf(towers)};
    return mark;
}

Mark judgeTowers(BuiltSubmission& program, const Exercise& exercise)
{
    return TowerJudge(program, exercise).judge();
}

} // namespace rlab
