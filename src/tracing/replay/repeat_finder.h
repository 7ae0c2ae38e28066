#pragma once

#include "trace/snapshot.h"
#include "tracing/format/program_trace.h"

#include <unordered_map>

namespace rlab {

/// Finds the calls that a memo could avoid, and those that used one. Report a run's events to it in order. A
/// call that prints, or touches shared data that changes, does new work whatever its arguments are.
class RepeatFinder {
public:
    explicit RepeatFinder(const QList<TracedFunction>& functions);

    /// `call` is its index, or negative for a call that is not shown. `arguments` is the same for calls of one
    /// function with the same values, or 0 if they are not known in full.
    void beginCall(int function, int call, quint64 arguments, bool sharesArguments);
    /// Call these when the innermost call starts a line or has printed.
    void noteLine();
    void noteOutput();
    /// Call this when it changes data that is older than itself.
    void noteWrite() { ++m_writes; }
    /// Call this when a cache has answered in its place.
    void noteCacheHit() { m_stack.back().isCached = true; }
    /// `result` is the same for equal results, or 0 if there is none.
    void endCall(quint64 result);

    /// Returns an entry for each call that is shown. Call it once, at the end.
    std::vector<Repeat> takeRepeats();

private:
    /// The latest call with a given set of arguments that was not a repeat.
    struct Original {
        int call = 0;
        int writesBefore = 0;
        bool hasReturned = false;
        bool recursed = false;
        quint64 result = 0;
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
        bool isCached = false;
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
    std::unordered_map<quint64, Original> m_originals;
    std::vector<ActiveCall> m_stack;
    /// How often shared data has changed, or may have.
    int m_writes = 0;
    std::vector<Repeat> m_repeats;
    std::vector<quint16> m_functionOfCall;
};

} // namespace rlab
