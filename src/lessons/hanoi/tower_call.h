#pragma once

#include "lessons/hanoi/tower_solver.h"

namespace rlab {

/// Reports one call's lines, so that a solver reads like its listing.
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

} // namespace rlab
