#pragma once

#include "trace/listing.h"

namespace rlab {

/// What a line does that the counters see.
struct Effect {
    bool moves = false;
    bool prints = false;
};

/// What a computed solver reports to. `Vars` holds the arguments and locals of one call.
template <class Vars>
class Tracer {
public:
    virtual ~Tracer() = default;

    /// False means that the call is trusted or no longer wanted: the solver returns at once.
    virtual bool beginCall(Statement statement, const Vars& vars) = 0;
    virtual void runLine(Statement statement, const Vars& vars, Effect effect) = 0;
    virtual void endCall(Statement statement, const Vars& vars) = 0;
};

} // namespace rlab
