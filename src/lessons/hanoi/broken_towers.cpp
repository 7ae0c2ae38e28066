#include "lessons/hanoi/broken_towers.h"

#include "lessons/hanoi/tower_call.h"
#include "lessons/hanoi/tower_captions.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

void brokenHanoi(TowerTracer& tracer, TowerFlaw flaw, Peg src, Peg mid, Peg dst, int n)
{
    TowerCall call(tracer, {src, mid, dst, n});
    if (!call.begin(1))
        return;
    if (flaw != TowerFlaw::NoBaseCase && call.isBaseCase(3)) {
        call.send(4, src, dst);
        call.end(5);
        return;
    }
    const Peg first = flaw == TowerFlaw::SwappedArguments ? dst : mid;
    call.delegate(7, src, first);
    brokenHanoi(tracer, flaw, src, thirdPeg(src, first), first, n - 1);
    call.send(8, src, dst);
    call.delegate(9, mid, dst);
    brokenHanoi(tracer, flaw, mid, src, dst, n - 1);
    call.end(10);
}

void brokenMove(TowerTracer& tracer, TowerFlaw flaw, Peg src, Peg dst, int n)
{
    TowerCall call(tracer, {src, 'B', dst, n});
    if (!call.begin(1))
        return;
    if (flaw != TowerFlaw::NoBaseCase && call.isBaseCase(2)) {
        call.send(3, src, 'B');
        call.send(4, 'B', dst);
        call.end(5);
        return;
    }
    call.delegate(7, src, dst);
    brokenMove(tracer, flaw, src, dst, n - 1);
    call.send(8, src, 'B');
    const auto [from, to] = flaw == TowerFlaw::SwappedArguments ? std::pair(src, dst) : std::pair(dst, src);
    call.delegate(9, from, to);
    brokenMove(tracer, flaw, from, to, n - 1);
    call.send(10, 'B', dst);
    call.delegate(11, src, dst);
    brokenMove(tracer, flaw, src, dst, n - 1);
    call.end(12);
}

Listing brokenTowerListing(Puzzle puzzle, TowerFlaw flaw)
{
    Listing listing = towerListing(puzzle);
    if (flaw == TowerFlaw::NoBaseCase)
        listing.switchOff(puzzle == Puzzle::Hanoi ? 3 : 2, 6);
    else if (puzzle == Puzzle::Hanoi)
        listing.rewrite(7, u"  hanoi(src, mid, dst, n - 1);"_s);
    else
        listing.rewrite(9, u"  move(src, dst, n - 1);"_s);
    return listing;
}

TowerMove moveOf(const TowerVars& call)
{
    return {call.from, call.to, call.n};
}

BrokenTowerRun::Trails followBroken(Puzzle puzzle, int discs, TowerFlaw flaw)
{
    Towers towers = Towers::atStart(puzzle, discs);
    return BrokenTowerRun::follow(
        [=](TowerTracer& tracer) {
            puzzle == Puzzle::Hanoi ? brokenHanoi(tracer, flaw, 'A', 'B', 'C', discs)
                                    : brokenMove(tracer, flaw, 'A', 'C', discs);
        },
        [&towers, discs](const Trail<TowerVars>& trail) {
            if (!trail.step.isMove)
                return trail.step.level < discs + runawayDepths;
            const TowerMove move = moveOf(trail.stack.back().vars);
            const bool isAllowed = towers.objectionTo(move).isEmpty();
            if (isAllowed)
                towers.make(move);
            return isAllowed;
        });
}

class BrokenTowerSnapshot final : public TowerSnapshot {
    Q_DECLARE_TR_FUNCTIONS(BrokenTowerSnapshot)

public:
    BrokenTowerSnapshot(const BrokenTowerRun& run, Trail<TowerVars> trail, const Towers& towers)
        : TowerSnapshot(run, std::move(trail), towers.puzzle, towers.discs()),
          m_towers(towers),
          m_flaw(run.flaw())
    {
    }

    Towers towers() const override { return m_towers; }
    bool keepsPromises() const override { return false; }

    std::optional<TowerMove> refusedMove() const override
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
        if (const std::optional<TowerMove> move = refusedMove()) {
            const QString cause =
                puzzle() == Puzzle::Hanoi
                    ? tr("Line %1 sent the smaller discs to dst, where they are in the way, and not to the "
                         "spare peg.")
                    : tr("Line %1 asks for the smaller discs from src, but by then they are on dst.");
            return {
                tr("Stopped: disc %1 cannot go from %2 to %3").arg(move->disc).arg(move->from).arg(move->to),
                m_towers.objectionTo(*move) + u' ' + cause.arg(brokenLine()), true};
        }
        if (step().kind == StepKind::Return)
            return {tr("It got away with it"), tr("A single disc never reaches the broken line. Try two.")};
        return {tr("Stopped at depth %1: no call will ever return").arg(step().level),
                tr("n has run past 1 down to %1, and not one disc has moved. With no base case, a real program "
                   "goes on until its stack overflows.")
                    .arg(varsAt(step().level).n),
                true};
    }

    Towers m_towers;
    TowerFlaw m_flaw;
};

} // namespace

BrokenTowerRun::BrokenTowerRun(Puzzle puzzle, int discs, TowerFlaw flaw)
    : HaltedRun(brokenTowerListing(puzzle, flaw), followBroken(puzzle, discs, flaw)),
      m_start(Towers::atStart(puzzle, discs)),
      m_flaw(flaw)
{
}

Towers BrokenTowerRun::towersAt(int step) const
{
    Towers towers = m_start;
    for (int earlier = 1; earlier <= step; ++earlier) {
        if (recording().event(earlier).moves && towers.objectionTo(moveOf(varsOfStep(earlier))).isEmpty())
            towers.make(moveOf(varsOfStep(earlier)));
    }
    return towers;
}

SnapshotPtr BrokenTowerRun::makeSnapshot(const Recording::Cursor& cursor) const
{
    return std::make_shared<BrokenTowerSnapshot>(*this, trailAt(cursor), towersAt(cursor.steps));
}

std::string_view BrokenTowerRun::outputLine(int step, std::string& buffer) const
{
    writeTowerMove(m_start.puzzle, varsOfStep(step), buffer);
    return buffer;
}

} // namespace rlab
