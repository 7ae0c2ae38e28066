#include "lessons/hanoi/model/broken_towers.h"

#include "lessons/hanoi/model/tower_call.h"
#include "lessons/hanoi/model/tower_captions.h"

#include "lessons/hanoi/model/tower_listing.h"
#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

void brokenHanoi(TowerTracer& tracer, TowerFlaw flaw, Peg src, Peg mid, Peg dst, int n)
{
    using enum TowerStatement;
    TowerCall call(tracer, {src, mid, dst, n});
    if (!call.begin(Begin))
        return;
    if (flaw != TowerFlaw::NoBaseCase && call.isBaseCase(Test)) {
        call.send(BaseSend, src, dst);
        call.end(BaseReturn);
        return;
    }
    const Peg first = flaw == TowerFlaw::SwappedArguments ? dst : mid;
    call.delegate(FirstCall, src, first);
    brokenHanoi(tracer, flaw, src, thirdPeg(src, first), first, n - 1);
    call.send(Send, src, dst);
    call.delegate(SecondCall, mid, dst);
    brokenHanoi(tracer, flaw, mid, src, dst, n - 1);
    call.end(Return);
}

void brokenMove(TowerTracer& tracer, TowerFlaw flaw, Peg src, Peg dst, int n)
{
    using enum TowerStatement;
    TowerCall call(tracer, {src, 'B', dst, n});
    if (!call.begin(Begin))
        return;
    if (flaw != TowerFlaw::NoBaseCase && call.isBaseCase(Test)) {
        call.send(BaseSend, src, 'B');
        call.send(SecondBaseSend, 'B', dst);
        call.end(BaseReturn);
        return;
    }
    call.delegate(FirstCall, src, dst);
    brokenMove(tracer, flaw, src, dst, n - 1);
    call.send(Send, src, 'B');
    const auto [from, to] = flaw == TowerFlaw::SwappedArguments ? std::pair(src, dst) : std::pair(dst, src);
    call.delegate(SecondCall, from, to);
    brokenMove(tracer, flaw, from, to, n - 1);
    call.send(SecondSend, 'B', dst);
    call.delegate(ThirdCall, src, dst);
    brokenMove(tracer, flaw, src, dst, n - 1);
    call.end(Return);
}

Listing brokenTowerListing(Puzzle puzzle, TowerFlaw flaw)
{
    Listing listing = towerListing(puzzle);
    if (flaw == TowerFlaw::NoBaseCase)
        listing.commentOut(TowerStatement::Test, TowerStatement::FirstCall);
    else if (puzzle == Puzzle::Hanoi)
        listing.rewrite(TowerStatement::FirstCall, u"dst, mid"_s, u"mid, dst"_s);
    else
        listing.rewrite(TowerStatement::SecondCall, u"dst, src"_s, u"src, dst"_s);
    return listing;
}

TowerMove moveOf(const TowerVars& call)
{
    return {call.from, call.to, call.n};
}

/// The run stops at the first illegal move, or once it is far deeper than a correct one.
auto makeStopCondition(Puzzle puzzle, int discs)
{
    return [towers = Towers::atStart(puzzle, discs), discs](const SolverState<TowerVars>& state) mutable {
        if (!state.step.isMove)
            return state.step.level < discs + extraDepthWhenBroken;
        const TowerMove move = moveOf(state.stack.back().vars);
        const bool isAllowed = towers.violationOf(move).isEmpty();
        if (isAllowed)
            towers.make(move);
        return isAllowed;
    };
}

class BrokenTowerSnapshot final : public TowerSnapshot {
    Q_DECLARE_TR_FUNCTIONS(BrokenTowerSnapshot)

public:
    BrokenTowerSnapshot(const BrokenTowerRun& run, SolverState<TowerVars> state, const Towers& towers)
        : TowerSnapshot(run, std::move(state), towers.puzzle, towers.discs()),
          m_towers(towers),
          m_flaw(run.flaw())
    {
    }

    Towers towers() const override { return m_towers; }
    bool keepsPromises() const override { return false; }

    std::optional<TowerMove> rejectedMove() const override
    {
        return atEnd() && step().isMove ? std::optional(moveOf(varsAt(step().level))) : std::nullopt;
    }

    Frame frame(int depth) const override
    {
        Frame frame = TowerSnapshot::frame(depth);
        if (varsAt(depth).n < 1)
            frame.promise = tr("is asked for %1 discs, which makes no sense").arg(varsAt(depth).n);
        return frame;
    }

    Caption caption() const override
    {
        Caption caption = towerCaption(*this);
        const bool lacksBaseCase = m_flaw == TowerFlaw::NoBaseCase;
        if (atEnd())
            return verdict();
        if (index() == 0)
            return {lacksBaseCase ? tr("The base case is switched off")
                                  : tr("Two arguments are swapped on line %1").arg(brokenLine()),
                    tr("What will go wrong, and when? Step through it and see.")};
        if (varsAt(step().level).action != TowerVars::Action::Delegate)
            return caption;
        if (lacksBaseCase && varsAt(step().level).n <= 1)
            caption.reason =
                tr("n is %1, but no line tests it, so the calls go on.").arg(varsAt(step().level).n);
        else if (step().line == brokenLine())
            caption.reason = tr("This is the broken line. Is that really the call that is needed here?");
        return caption;
    }

private:
    int brokenLine() const { return run()->listing().brokenLines.first(); }

    Caption verdict() const
    {
        if (const std::optional<TowerMove> move = rejectedMove()) {
            const QString cause =
                puzzle() == Puzzle::Hanoi
                    ? tr("Line %1 sent the smaller discs to dst, not to the spare peg, so now they are in the "
                         "way.")
                    : tr("Line %1 takes the smaller discs from src, but they are already on dst.");
            return {
                tr("Stopped: disc %1 cannot go from %2 to %3").arg(move->disc).arg(move->from).arg(move->to),
                m_towers.violationOf(*move) + u' ' + cause.arg(brokenLine()), true};
        }
        if (step().kind == StepKind::Return)
            return {tr("No error this time"), tr("A single disc never reaches the broken line. Try two.")};
        return {tr("Stopped at depth %1: no call will ever return").arg(step().level),
                tr("n has gone past 1 down to %1, and no disc has moved. With no base case, a real program "
                   "goes on until its stack overflows.")
                    .arg(varsAt(step().level).n),
                true};
    }

    Towers m_towers;
    TowerFlaw m_flaw;
};

} // namespace

BrokenTowerRun::BrokenTowerRun(Puzzle puzzle, int discs, TowerFlaw flaw)
    : HaltedRun(
          brokenTowerListing(puzzle, flaw),
          [=](TowerTracer& tracer) {
              puzzle == Puzzle::Hanoi ? brokenHanoi(tracer, flaw, 'A', 'B', 'C', discs)
                                      : brokenMove(tracer, flaw, 'A', 'C', discs);
          },
          makeStopCondition(puzzle, discs)),
      m_start(Towers::atStart(puzzle, discs)),
      m_flaw(flaw)
{
}

Towers BrokenTowerRun::towersAt(int step) const
{
    Towers towers = m_start;
    for (int earlier = 1; earlier <= step; ++earlier) {
        if (recording().event(earlier).moves && towers.violationOf(moveOf(varsOfStep(earlier))).isEmpty())
            towers.make(moveOf(varsOfStep(earlier)));
    }
    return towers;
}

SnapshotPtr BrokenTowerRun::makeSnapshot(const Recording::Cursor& cursor) const
{
    return std::make_shared<BrokenTowerSnapshot>(*this, stateAtCursor(cursor), towersAt(cursor.steps));
}

std::string_view BrokenTowerRun::outputLine(int step, std::string& buffer) const
{
    writeTowerMove(m_start.puzzle, varsOfStep(step), buffer);
    return buffer;
}

} // namespace rlab
