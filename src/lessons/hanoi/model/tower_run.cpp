#include "lessons/hanoi/model/tower_run.h"

#include "lessons/hanoi/model/tower_captions.h"
#include "lessons/hanoi/model/tower_listing.h"
#include "lessons/hanoi/model/tower_printer.h"

using namespace Qt::StringLiterals;

namespace rlab {

TowerRun::TowerRun(Puzzle puzzle, int discs)
    : ComputedRun(towerListing(puzzle), [solve = puzzle == Puzzle::Hanoi ? solveHanoi : solveAdjacent,
                                         discs](TowerTracer& tracer) { solve(tracer, discs); }),
      m_puzzle(puzzle)
{
}

void TowerRun::printAll(const LineSink& sink) const
{
    TowerPrinter printer(m_puzzle, sink);
    solve(printer);
}

Growth TowerRun::growth() const
{
    const auto curveOf = [](int base) {
        return Growth::Curve{u"%1ⁿ − 1"_s.arg(base), [base](int n) { return std::pow(base, n) - 1; }};
    };
    const int n = discs();
    const int base = m_puzzle == Puzzle::Hanoi ? 2 : 3;
    const QString smaller = toGroupedDigits(n > 1 ? sizeAt(2).moves : 0);

    Growth growth;
    growth.formulas = {
        {tr("Recurrence"), u"M(n) = %1 · M(n − 1) + %2"_s.arg(base).arg(base - 1),
         u"M(%1) = %2\u00a0·\u00a0%3\u00a0+\u00a0%4"_s.arg(n).arg(base).arg(smaller).arg(base - 1)},
        {tr("Closed form"), u"M(n) = "_s + curveOf(base).name,
         u"%1 − 1 = %2"_s.arg(powerText(base, n), movesPhrase(total().moves))}};
    growth.plotTitle = tr("Moves for n discs");
    growth.firstSize = 1;
    growth.lastSize = std::clamp(n + 1, 5, maxDiscs);
    growth.size = n;
    growth.value = total().moves;
    growth.curve = curveOf(base);
    growth.comparison = curveOf(base == 2 ? 3 : 2);
    return growth;
}

SnapshotPtr TowerRun::makeSnapshot(SolverState<TowerVars> state) const
{
    return std::make_shared<TowerSnapshot>(*this, std::move(state), m_puzzle, discs());
}

std::string_view TowerRun::outputLine(const TowerVars& vars, std::string& buffer) const
{
    writeTowerMove(m_puzzle, vars, buffer);
    return buffer;
}

Towers TowerSnapshot::towers() const
{
    // Each call on the stack knows where its own disc is, and the innermost knows the rest.
    const int level = step().level;
    const Peg restOn = level == 0 ? 'A' : varsAt(level).smallerOn;
    Towers towers{m_puzzle};
    for (int depth = 1; depth <= m_discs; ++depth) {
        const Peg peg = depth <= level ? varsAt(depth).largestOn : restOn;
        towers.pegs[peg - 'A'] << m_discs - depth + 1;
    }
    return towers;
}

Frame TowerSnapshot::frame(int depth) const
{
    const TowerVars& vars = varsAt(depth);
    Frame frame;
    frame.function = towerFunction(m_puzzle);
    frame.arguments = towerArguments(m_puzzle, vars);
    frame.label = u"%1: %2→%3"_s.arg(vars.n).arg(vars.src).arg(vars.dst);
    frame.promise = towerPromise(vars);
    frame.line = lineAt(depth);

    if (vars.action == TowerVars::Action::Test) {
        frame.lineValues = spelledAsInListing(vars.n == 1 ? u"true"_s : u"false"_s);
    } else if (vars.action == TowerVars::Action::Send) {
        frame.lineValues = u"%1, %2, %3"_s.arg(vars.n).arg(vars.from).arg(vars.to);
    } else if (vars.action == TowerVars::Action::Delegate) {
        QStringList values;
        for (const Variable& argument : towerArguments(m_puzzle, delegatedCall(vars)))
            values << argument.value;
        frame.lineValues = values.join(u", "_s);
    }
    return frame;
}

Caption TowerSnapshot::caption() const
{
    return towerCaption(*this);
}

} // namespace rlab
