#include "lessons/hanoi/tower_solver.h"

namespace rlab {
namespace {

/// Reports one call's lines, so that the solvers below read like their listings.
class TowerCall {
public:
    using Action = TowerVars::Action;

    TowerCall(TowerTracer& tracer, const TowerVars& vars) : m_tracer(tracer), m_vars(vars) {}

    bool begin(int line) { return m_tracer.beginCall(line, m_vars); }

    bool isBaseCase(int line)
    {
        m_vars.action = Action::Test;
        m_tracer.runLine(line, m_vars, {});
        return m_vars.n == 1;
    }

    void send(int line, Peg from, Peg to)
    {
        aim(Action::Send, from, to);
        m_vars.largestOn = to;
        ++m_vars.partsDone;
        m_tracer.runLine(line, m_vars, {.moves = true, .prints = true});
    }

    /// Announces the recursive call that follows, and from then on trusts its promise.
    void delegate(int line, Peg from, Peg to)
    {
        aim(Action::Delegate, from, to);
        m_tracer.runLine(line, m_vars, {});
        m_vars.smallerOn = to;
        ++m_vars.partsDone;
    }

    void end(int line)
    {
        m_vars.action = Action::End;
        m_tracer.endCall(line, m_vars);
    }

private:
    void aim(Action action, Peg from, Peg to)
    {
        m_vars.action = action;
        m_vars.from = from;
        m_vars.to = to;
    }

    TowerTracer& m_tracer;
    TowerVars m_vars;
};

void hanoi(TowerTracer& tracer, Peg src, Peg mid, Peg dst, int n)
{
    TowerCall call(tracer, {src, mid, dst, n});
    if (!call.begin(1))
        return;
    if (call.isBaseCase(3)) {
        call.send(4, src, dst);
        call.end(5);
        return;
    }
    call.delegate(7, src, mid);
    hanoi(tracer, src, dst, mid, n - 1);
    call.send(8, src, dst);
    call.delegate(9, mid, dst);
    hanoi(tracer, mid, src, dst, n - 1);
    call.end(10);
}

void move(TowerTracer& tracer, Peg src, Peg dst, int n)
{
    TowerCall call(tracer, {src, 'B', dst, n});
    if (!call.begin(1))
        return;
    if (call.isBaseCase(2)) {
        call.send(3, src, 'B');
        call.send(4, 'B', dst);
        call.end(5);
        return;
    }
    call.delegate(7, src, dst);
    move(tracer, src, dst, n - 1);
    call.send(8, src, 'B');
    call.delegate(9, dst, src);
    move(tracer, dst, src, n - 1);
    call.send(10, 'B', dst);
    call.delegate(11, src, dst);
    move(tracer, src, dst, n - 1);
    call.end(12);
}

} // namespace

void solveHanoi(TowerTracer& tracer, int discs)
{
    hanoi(tracer, 'A', 'B', 'C', discs);
}

void solveAdjacent(TowerTracer& tracer, int discs)
{
    move(tracer, 'A', 'C', discs);
}

} // namespace rlab
