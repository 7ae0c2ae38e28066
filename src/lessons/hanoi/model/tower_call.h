#pragma once

#include "lessons/hanoi/model/tower_solver.h"

namespace rlab {

/// Reports one call's statements, so that a solver reads like its listing.
class TowerCall {
public:
    using Action = TowerVars::Action;

    TowerCall(TowerTracer& tracer, const TowerVars& vars) : m_tracer(tracer), m_vars(vars) {}

    bool begin(TowerStatement statement) { return m_tracer.beginCall(statement, m_vars); }

    Q_ALWAYS_INLINE bool isBaseCase(TowerStatement statement)
    {
        m_vars.action = Action::Test;
        m_tracer.runLine(statement, m_vars, {});
        return m_vars.n == 1;
    }

    Q_ALWAYS_INLINE void send(TowerStatement statement, Peg from, Peg to)
    {
        aim(Action::Send, from, to);
        m_vars.largestOn = to;
        ++m_vars.partsDone;
        m_tracer.runLine(statement, m_vars, {.moves = true, .prints = true});
    }

    /// Announces the recursive call that follows, and from then on assumes that the smaller discs are on `to`.
    Q_ALWAYS_INLINE void delegate(TowerStatement statement, Peg from, Peg to)
    {
        aim(Action::Delegate, from, to);
        m_tracer.runLine(statement, m_vars, {});
        m_vars.smallerOn = to;
        ++m_vars.partsDone;
    }

    void end(TowerStatement statement)
    {
        m_vars.action = Action::End;
        m_tracer.endCall(statement, m_vars);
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
