#pragma once

#include "trace/step.h"
#include "trace/tracer.h"

#include <vector>

namespace rlab {

/// A call in progress, as of the last line it ran.
template <class Vars>
struct Activation {
    Vars vars;
    int line = 0;
    Tally before;
};

/// Where a walk through a computed run stands.
template <class Vars>
struct Trail {
    Step step;
    Tally done;
    std::vector<Activation<Vars>> stack;
};

/// Follows a solver and keeps the count.
///
/// Before each call, `skip(trail)` returns the call's size if it is to be passed over, or null to
/// enter it. After each step, `visit(trail)` returns whether to go on. Once it says no, the trail
/// stays as it is and the solver unwinds without entering another call.
template <class Vars, class Skip, class Visit>
class Walker final : public Tracer<Vars> {
public:
    Walker(Trail<Vars>& trail, Skip skip, Visit visit) : m_trail(trail), m_skip(skip), m_visit(visit) {}

    bool beginCall(int line, const Vars& vars) override
    {
        if (m_stopped)
            return false;
        if (const Tally* size = m_skip(m_trail)) {
            m_trail.done += *size;
            return false;
        }
        m_trail.stack.push_back({vars, line, m_trail.done});
        ++m_trail.done.calls;
        take(StepKind::Call, line, vars, {});
        return !m_stopped;
    }

    void runLine(int line, const Vars& vars, Effect effect) override
    {
        if (!m_stopped)
            take(StepKind::Line, line, vars, effect);
    }

    void endCall(int line, const Vars& vars) override
    {
        if (!m_stopped)
            take(StepKind::Return, line, vars, {});
        if (!m_stopped)
            m_trail.stack.pop_back();
    }

private:
    void take(StepKind kind, int line, const Vars& vars, Effect effect)
    {
        m_trail.stack.back().vars = vars;
        m_trail.stack.back().line = line;
        m_trail.step = {kind, line, static_cast<int>(m_trail.stack.size()), effect.moves, false, effect.prints};
        ++m_trail.done.steps;
        if (effect.moves)
            ++m_trail.done.moves;
        if (effect.prints)
            ++m_trail.done.outputLines;
        m_stopped = !m_visit(m_trail);
    }

    Trail<Vars>& m_trail;
    Skip m_skip;
    Visit m_visit;
    bool m_stopped = false;
};

} // namespace rlab
