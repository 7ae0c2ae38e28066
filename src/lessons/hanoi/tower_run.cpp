#include "lessons/hanoi/tower_run.h"

#include "lessons/hanoi/tower_captions.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace rlab {

TowerRun::TowerRun(Puzzle puzzle, int discs)
    : ComputedRun(towerListing(puzzle), [solve = puzzle == Puzzle::Hanoi ? solveHanoi : solveAdjacent,
                                         discs](TowerTracer& tracer) { solve(tracer, discs); }),
      m_puzzle(puzzle)
{
}

SnapshotPtr TowerRun::makeSnapshot(Trail<TowerVars> trail) const
{
    return std::make_shared<TowerSnapshot>(*this, std::move(trail));
}

void TowerRun::writeOutputLine(const TowerVars& vars, std::string& text) const
{
    writeTowerMove(m_puzzle, vars, text);
}

TowerSnapshot::Pegs TowerSnapshot::pegs() const
{
    // Each call on the stack knows where its own disc is, and the innermost knows the rest.
    const int level = step().level;
    const Peg restOn = level == 0 ? 'A' : varsAt(level).smallerOn;
    Pegs pegs;
    for (int depth = 1; depth <= towerRun().discs(); ++depth) {
        const Peg peg = depth <= level ? varsAt(depth).largestOn : restOn;
        pegs[peg - 'A'] << towerRun().discs() - depth + 1;
    }
    return pegs;
}

Frame TowerSnapshot::frame(int depth) const
{
    const TowerVars& vars = varsAt(depth);
    const Puzzle puzzle = towerRun().puzzle();
    Frame frame;
    frame.function = towerFunction(puzzle);
    frame.arguments = towerArguments(puzzle, vars);
    frame.label = u"%1: %2→%3"_s.arg(vars.n).arg(vars.src).arg(vars.dst);
    frame.promise = towerPromise(vars);
    frame.line = lineAt(depth);

    if (vars.action == TowerVars::Action::Test) {
        frame.lineValues = vars.n == 1 ? u"true"_s : u"false"_s;
    } else if (vars.action == TowerVars::Action::Send) {
        frame.lineValues = u"%1, %2, %3"_s.arg(vars.n).arg(vars.from).arg(vars.to);
    } else if (vars.action == TowerVars::Action::Delegate) {
        QStringList values;
        for (const Variable& argument : towerArguments(puzzle, delegatedCall(vars)))
            values << argument.value;
        frame.lineValues = values.join(u", "_s);
    }
    return frame;
}

Caption TowerSnapshot::caption() const
{
    return towerCaption(*this);
}

QJsonObject TowerSnapshot::stageState() const
{
    QJsonObject named;
    Peg name = 'A';
    for (const QList<int>& peg : pegs()) {
        QJsonArray discs;
        std::ranges::for_each(peg, [&discs](int disc) { discs << disc; });
        named.insert(QString(QChar::fromLatin1(name++)), discs);
    }
    return {{u"pegs"_s, named}};
}

} // namespace rlab
