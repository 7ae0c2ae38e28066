#pragma once

#include "trace/listing.h"

namespace rlab {

/// Which counters a line increases.
struct Effect {
    bool moves = false;
    bool prints = false;
};

/// What a computed solver reports to. `Vars` holds the arguments and locals of one call.
template <class Vars>
class Tracer {
public:
    virtual ~Tracer() = default;

    /// Returns false if the call is skipped or the walk has ended. The solver must then return at once.
    virtual bool beginCall(Statement statement, const Vars& vars) = 0;
    virtual void endCall(Statement statement, const Vars& vars) = 0;

    void runLine(Statement statement, const Vars& vars, Effect effect)
    {
        if (effect.prints || !m_followsOnlyOutput)
            followLine(statement, vars, effect);
    }

protected:
    /// One that follows only the output is spared a virtual call for every other line.
    explicit Tracer(bool followsOnlyOutput = false) : m_followsOnlyOutput(followsOnlyOutput) {}

    virtual void followLine(Statement statement, const Vars& vars, Effect effect) = 0;

private:
    bool m_followsOnlyOutput;
};

} // namespace rlab
