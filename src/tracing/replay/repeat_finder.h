#pragma once

#include "trace/snapshot.h"
#include "tracing/format/program_trace.h"

#include <string_view>
#include <unordered_map>

namespace rlab {

/// Finds the calls that a memo could avoid, and those that used one. Report a run's events to it in order. A
/// call that prints, or touches a global that changes, does new work whatever its arguments are.
class RepeatFinder {
public:
    explicit RepeatFinder(const QList<TracedFunction>& functions);

    /// `call` is its index, or negative for a call that is not shown. `arguments` must stay valid, and is the
    /// same for calls of one function with the same values; it is empty if they are not known in full.
    void beginCall(int function, int call, std::string_view arguments);
    /// Call these when the innermost call starts a line or has printed.
    void noteLine();
    void noteOutput();
    /// `result` must stay valid, and is empty if there is none.
    void endCall(std::string_view result);

    /// Returns an entry for each call that is shown. Call it once, at the end.
    std::vector<Repeat> takeRepeats();

private:
    /// The latest call with a given set of arguments that was not a repeat.
    struct Original {
        int call = 0;
        int writesBefore = 0;
        bool hasReturned = false;
        bool recursed = false;
        std::string_view result{};
    };
    /// The flags cover the calls beneath it too.
    struct ActiveCall {
        int function;
        int call;
        Original* original;
        int callsOfFunctionBefore;
        int writesBefore;
        bool reads;
        bool prints = false;
    };
    struct FunctionFacts {
        int calls = 0;
        bool wastesWork = false;
        /// The function has returned different results for the same arguments, so it depends on something else
        /// too.
        bool isUnpredictable = false;
    };

    Repeat::Kind judge(const ActiveCall& ended, const Original& now);

    const QList<TracedFunction>& m_functions;
    std::vector<FunctionFacts> m_facts;
    std::unordered_map<std::string_view, Original> m_originals;
    std::vector<ActiveCall> m_stack;
    /// How often code that may change a shared variable has run.
    int m_writes = 0;
    std::vector<Repeat> m_repeats;
    std::vector<quint16> m_functionOfCall;
};

} // namespace rlab
