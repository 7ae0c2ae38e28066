#pragma once

#include "trace/computed/tracer.h"
#include "trace/step.h"

#include <vector>

namespace rlab {

/// A call in progress, as of the last line it ran.
template <class Vars>
struct ActiveFrame {
    Vars vars;
    Statement statement;
    Counts before;
};

/// The solver's state at one step of a computed run.
template <class Vars>
struct SolverState {
    Step step;
    Counts done;
    std::vector<ActiveFrame<Vars>> stack;
};

/// Follows a solver and keeps a SolverState up to date.
///
/// Before each call, `skip(state)` returns the call's size to skip it, or null to enter it. After each step,
/// `visit(state)` returns whether to go on. Once it returns false, the state stays as it is and the solver
/// unwinds without entering another call.
template <class Vars, class Skip, class Visit>
class StateTracer final : public Tracer<Vars> {
public:
    StateTracer(const Listing& listing, SolverState<Vars>& state, Skip skip, Visit visit)
        : m_listing(listing), m_state(state), m_skip(skip), m_visit(visit)
    {
    }

    bool beginCall(Statement statement, const Vars& vars) override
    {
        if (m_stopped)
            return false;
        if (const Counts* size = m_skip(m_state)) {
            m_state.done += *size;
            return false;
        }
        m_state.stack.push_back({vars, statement, m_state.done});
        ++m_state.done.calls;
        take(StepKind::Call, statement, vars, {});
        return !m_stopped;
    }

    void followLine(Statement statement, const Vars& vars, Effect effect) override
    {
        if (!m_stopped)
            take(StepKind::Line, statement, vars, effect);
    }

    void endCall(Statement statement, const Vars& vars) override
    {
        if (!m_stopped)
            take(StepKind::Return, statement, vars, {});
        if (!m_stopped)
            m_state.stack.pop_back();
    }

private:
    void take(StepKind kind, Statement statement, const Vars& vars, Effect effect)
    {
        m_state.stack.back().vars = vars;
        m_state.stack.back().statement = statement;
        m_state.step = {kind,
                        m_listing.lineOf(statement),
                        static_cast<int>(m_state.stack.size()),
                        effect.moves,
                        false,
                        effect.prints};
        ++m_state.done.steps;
        if (effect.moves)
            ++m_state.done.moves;
        if (effect.prints)
            ++m_state.done.outputLines;
        m_stopped = !m_visit(m_state);
    }

    const Listing& m_listing;
    SolverState<Vars>& m_state;
    Skip m_skip;
    Visit m_visit;
    bool m_stopped = false;
};

} // namespace rlab
