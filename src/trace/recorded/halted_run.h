#pragma once

#include "trace/computed/stack_snapshot.h"
#include "trace/recorded/recorded_run.h"

namespace rlab {

/// The short run of a broken solver, which may never end by itself. Every step is stored with its whole stack.
template <class Vars>
class HaltedRun : public RecordedRun, public CallFinder {
public:
    using SolverStates = std::vector<SolverState<Vars>>;

    /// Runs `solver(tracer)` until it ends, or up to a step for which `goesOn(state)` returns false.
    template <class Solver, class Judge>
    HaltedRun(const Listing& listing, Solver solver, Judge goesOn)
        : HaltedRun(listing, follow(listing, std::move(solver), std::move(goesOn)))
    {
    }

    bool isBrokenOnPurpose() const override { return true; }

    Call callAt(int /*depth*/, const Counts& before) const override
    {
        return recording().describe(static_cast<int>(before.calls));
    }

protected:
    SolverState<Vars> stateAtCursor(const Recording::Cursor& cursor) const
    {
        return {stepAt(cursor), cursor.counts(), m_states[cursor.steps].stack};
    }

    const Vars& varsOfStep(int step) const { return m_states[step].stack.back().vars; }

private:
    HaltedRun(const Listing& listing, SolverStates states)
        : RecordedRun(listing, record(states)), m_states(std::move(states))
    {
    }

    template <class Solver, class Judge>
    static SolverStates follow(const Listing& listing, Solver solver, Judge goesOn)
    {
        SolverStates states(1);
        SolverState<Vars> state;
        const auto skipNothing = [](const SolverState<Vars>&) -> const Counts* { return nullptr; };
        const auto keep = [&](const SolverState<Vars>& now) { return goesOn(states.emplace_back(now)); };
        StateTracer<Vars, decltype(skipNothing), decltype(keep)> stateTracer(listing, state, skipNothing, keep);
        solver(stateTracer);
        return states;
    }

    static Recording record(const SolverStates& states)
    {
        Recording recording;
        for (const SolverState<Vars>& state : states) {
            const auto line = static_cast<Recording::Note>(state.step.line);
            if (state.step.kind == StepKind::Call)
                recording.beginCall(line);
            else if (state.step.kind == StepKind::Line)
                recording.runLine(line, {state.step.isMove, state.step.prints});
            else if (state.step.kind == StepKind::Return)
                recording.endCall(line);
        }
        recording.finish();
        return recording;
    }

    SolverStates m_states;
};

} // namespace rlab
