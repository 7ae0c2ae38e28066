#include "lessons/hanoi/model/tower_questions.h"

#include "lessons/hanoi/model/tower_run.h"
#include "practice/call_questions.h"

#include <QCoreApplication>

namespace rlab {
namespace {

class TowerQuestions {
    Q_DECLARE_TR_FUNCTIONS(TowerQuestions)

public:
    explicit TowerQuestions(const Snapshot& here) : m_here(here.as<TowerSnapshot>()), m_puzzle(m_here.puzzle())
    {
    }

    std::optional<Question> nextCall() const
    {
        if (m_here.index() == 0 || currentCall(m_here).action != TowerVars::Action::Delegate)
            return std::nullopt;
        const TowerVars& call = currentCall(m_here);
        const TowerVars right = delegatedCall(call);
        const auto text = [this](const TowerVars& vars) { return towerSignature(m_puzzle, vars); };

        QList<Choice> wrong{
            {text({call.src, call.mid, call.dst, call.n - 1}), Misconception::Loop,
             tr("n is not the only change: the pegs swap roles too, in the order of the arguments.")}};
        if (call.partsDone > 0) {
            const TowerVars latest = currentCall(*latestCall(m_here));
            wrong << Choice{text(callOnLine(latest, call.partsDone)), Misconception::SharedVariables,
                            tr("That uses the values of %1, which has returned. This call has kept its own.")
                                .arg(text(latest))};
        }
        wrong << Choice{text(callOnLine(call, call.partsDone == 2 ? 0 : 2)), Misconception::WrongLine,
                        tr("A different line makes that call.")}
              << Choice{text({right.src, right.mid, right.dst, call.n}), Misconception::SameJob,
                        tr("With the same n, the calls would never reach the base case.")};
        return nextCallQuestion(m_here, wrong);
    }

    std::optional<Question> nextMove() const
    {
        const StepKind kind = m_here.step().kind;
        if ((kind != StepKind::Call && kind != StepKind::Return) ||
            m_here.done().moves == m_here.run()->total().moves)
            return std::nullopt;
        const SnapshotPtr next = afterMoves(1);
        const TowerVars& mover = currentCall(*next);
        const QString current = towerSignature(m_puzzle, currentCall(m_here));
        const Choice right = moveChoice(mover.n, mover.from, mover.to, Misconception::None,
                                        tr("The next move is on line %1 of %2.")
                                            .arg(next->step().line)
                                            .arg(towerSignature(m_puzzle, mover)));
        const QString situation =
            kind == StepKind::Call ? tr("%1 has just begun.") : tr("%1 has just returned.");
        return Question{Question::Topic::NextMove,
                        m_here.index(),
                        next->index(),
                        {tr("Which disc moves next, and where to?"), situation.arg(current)}}
            .withChoices(QList{right} +
                         (kind == StepKind::Call ? wrongMovesOnTheWayDown() : wrongMovesOnTheWayUp()));
    }

private:
    static const TowerVars& currentCall(const Snapshot& snapshot)
    {
        return snapshot.as<TowerSnapshot>().varsAt(snapshot.step().level);
    }

    static Choice moveChoice(int disc, Peg from, Peg to, Misconception misconception, const QString& why)
    {
        return {moveAsChoice(disc, from, to), misconception, why, TowerMove{from, to}.pegs()};
    }

    SnapshotPtr afterMoves(int count) const
    {
        const Run& run = *m_here.run();
        return run.snapshot(
            run.stepOf(&Counts::moves, std::min<Count>(m_here.done().moves + count, run.total().moves)));
    }

    /// The recursive call that comes after `partsDone` parts of the listing, with its arguments computed from
    /// `vars`.
    TowerVars callOnLine(const TowerVars& vars, int partsDone) const
    {
        if (m_puzzle == Puzzle::Hanoi)
            return partsDone == 0 ? TowerVars{vars.src, vars.dst, vars.mid, vars.n - 1}
                                  : TowerVars{vars.mid, vars.src, vars.dst, vars.n - 1};
        return partsDone == 2 ? TowerVars{vars.dst, 'B', vars.src, vars.n - 1}
                              : TowerVars{vars.src, 'B', vars.dst, vars.n - 1};
    }

    /// Where the first send of a call takes its disc.
    Peg firstGoal(const TowerVars& call) const { return m_puzzle == Puzzle::Hanoi ? call.dst : 'B'; }

    QList<Choice> wrongMovesOnTheWayDown() const
    {
        const TowerVars& call = currentCall(m_here);
        const int level = m_here.step().level;
        QList<Choice> wrong{
            moveChoice(call.n, call.src, firstGoal(call), Misconception::CallerDoesNotWait,
                       tr("This call does move disc %1, but only after its first recursive call has returned.")
                           .arg(call.n))};
        if (level > 1) {
            const TowerVars& caller = m_here.varsAt(level - 1);
            wrong << moveChoice(caller.n, caller.src, firstGoal(caller), Misconception::SharedVariables,
                                tr("That uses the caller's values. The new call works with its own."));
        }
        if (m_puzzle == Puzzle::Adjacent) {
            wrong << moveChoice(1, call.src, call.dst, Misconception::Other,
                                tr("The base case moves its disc to B first, then to dst."));
        } else {
            wrong << moveChoice(1, call.src, call.dst, Misconception::Loop,
                                tr("n is not the only change: mid and dst swap with each deeper call."))
                  << moveChoice(1, call.src, call.mid, Misconception::Other,
                                tr("The base case moves its disc to its own dst, and mid and dst swap with "
                                   "each deeper call."));
        }
        return wrong;
    }

    QList<Choice> wrongMovesOnTheWayUp() const
    {
        const TowerVars& returned = currentCall(m_here);
        const TowerVars later = currentCall(*afterMoves(2));
        return {{tr("None: the program ends here"), Misconception::BaseCaseEndsAll,
                 tr("A return ends one call. The waiting calls still have moves to make.")},
                moveChoice(
                    returned.n, returned.src, firstGoal(returned), Misconception::SharedVariables,
                    tr("That uses the values of the call that returned. Each waiting call has kept its own.")),
                moveChoice(later.n, later.from, later.to, Misconception::WrongLine,
                           tr("That move comes later. First a waiting call moves its own disc."))};
    }

    const TowerSnapshot& m_here;
    Puzzle m_puzzle;
};

} // namespace

QList<QuestionMaker> towerQuestions()
{
    return {[](const Snapshot& here) { return TowerQuestions(here).nextCall(); },
            [](const Snapshot& here) { return TowerQuestions(here).nextMove(); }, askWhereReturnLeads,
            askHowManyCalls, askHowDeep};
}

QString moveAsChoice(int disc, char from, char to)
{
    return TowerQuestions::tr("Disc %1 from %2 to %3").arg(disc).arg(from).arg(to);
}

} // namespace rlab
