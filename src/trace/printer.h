#pragma once

#include "trace/step.h"
#include "trace/tracer.h"

#include <vector>

namespace rlab {

/// Follows a solver for its output alone, which is several times quicker than keeping a Trail.
/// `print(vars)` is called for each printing line after the first `skipped`, until it returns false.
template <class Vars, class Print>
class Printer final : public Tracer<Vars> {
public:
    /// `sizes` holds the size of a call at each depth.
    Printer(const std::vector<Tally>& sizes, Count skipped, Print print)
        : m_sizes(sizes), m_toSkip(std::move(skipped)), m_print(print)
    {
    }

    bool beginCall(int /*line*/, const Vars& /*vars*/) override
    {
        if (m_stopped)
            return false;
        if (!m_toSkip.is_zero() && m_sizes[m_depth].outputLines <= m_toSkip) {
            m_toSkip -= m_sizes[m_depth].outputLines;
            return false;
        }
        ++m_depth;
        return true;
    }

    void runLine(int /*line*/, const Vars& vars, Effect effect) override
    {
        if (!effect.prints || m_stopped)
            return;
        if (m_toSkip.is_zero())
            m_stopped = !m_print(vars);
        else
            --m_toSkip;
    }

    void endCall(int /*line*/, const Vars& /*vars*/) override { --m_depth; }

private:
    const std::vector<Tally>& m_sizes;
    Count m_toSkip;
    Print m_print;
    std::size_t m_depth = 0;
    bool m_stopped = false;
};

} // namespace rlab
