#pragma once

#include "trace/run.h"
#include "trace/walker.h"

namespace rlab {

/// A run that can say how far a call reaches from where it begins.
class CallFinder {
public:
    virtual ~CallFinder() = default;
    virtual Call callAt(int depth, const Tally& before) const = 0;
};

/// A snapshot that holds its whole stack, as a Walker left it.
template <class Vars>
class TrailSnapshot : public Snapshot {
public:
    /// `run` is a CallFinder too.
    template <class RunType>
    TrailSnapshot(const RunType& run, Trail<Vars> trail)
        : Snapshot(run.shared_from_this(), trail.step, trail.done),
          m_calls(run),
          m_stack(std::move(trail.stack))
    {
    }

    const Vars& varsAt(int depth) const { return m_stack[depth - 1].vars; }
    int lineAt(int depth) const override { return m_stack[depth - 1].line; }
    Call call(int depth) const override { return m_calls.callAt(depth, m_stack[depth - 1].before); }

private:
    const CallFinder& m_calls;
    std::vector<Activation<Vars>> m_stack;
};

} // namespace rlab
