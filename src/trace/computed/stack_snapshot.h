#pragma once

#include "trace/computed/state_tracer.h"
#include "trace/run.h"

namespace rlab {

/// A run that can compute a call's size from where the call begins.
class CallFinder {
public:
    virtual ~CallFinder() = default;
    virtual Call callAt(int depth, const Counts& before) const = 0;
};

/// A snapshot that holds its whole stack, as a StateTracer left it.
template <class Vars>
class StackSnapshot : public Snapshot {
public:
    /// `run` must also be a CallFinder.
    template <class RunType>
    StackSnapshot(const RunType& run, SolverState<Vars> state)
        : Snapshot(run.shared_from_this(), state.step, state.done),
          m_calls(run),
          m_stack(std::move(state.stack))
    {
    }

    const Vars& varsAt(int depth) const { return m_stack[depth - 1].vars; }
    Statement statementAt(int depth) const { return m_stack[depth - 1].statement; }
    int lineAt(int depth) const override { return run()->listing().lineOf(statementAt(depth)); }
    Call call(int depth) const override { return m_calls.callAt(depth, m_stack[depth - 1].before); }

private:
    const CallFinder& m_calls;
    std::vector<ActiveFrame<Vars>> m_stack;
};

} // namespace rlab
