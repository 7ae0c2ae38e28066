#pragma once

#include "trace/computed/tracer.h"
#include "trace/step.h"

#include <vector>

namespace rlab {

/// Follows a solver for its output alone, which is several times quicker than keeping a SolverState.
/// `print(vars)` is called for each printing line after the first `skipped`, until it returns false.
template <class Vars, class Print>
class OutputTracer final : public Tracer<Vars> {
public:
    /// `sizes` holds the size of a call at each depth.
    OutputTracer(const std::vector<Counts>& sizes, Count skipped, Print print)
        : Tracer<Vars>(true), m_sizes(sizes), m_toSkip(skipped), m_print(print)
    {
    }

    bool beginCall(Statement /*statement*/, const Vars& /*vars*/) override
    {
        if (m_stopped)
            return false;
        if (m_toSkip != 0 && m_sizes[m_depth].outputLines <= m_toSkip) {
            m_toSkip -= m_sizes[m_depth].outputLines;
            return false;
        }
        ++m_depth;
        return true;
    }

    void followLine(Statement /*statement*/, const Vars& vars, Effect /*effect*/) override
    {
        if (m_stopped)
            return;
        if (m_toSkip == 0)
            m_stopped = !m_print(vars);
        else
            --m_toSkip;
    }

    void endCall(Statement /*statement*/, const Vars& /*vars*/) override { --m_depth; }

private:
    const std::vector<Counts>& m_sizes;
    Count m_toSkip = 0;
    Print m_print;
    std::size_t m_depth = 0;
    bool m_stopped = false;
};

} // namespace rlab
