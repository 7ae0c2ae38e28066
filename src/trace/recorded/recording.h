#pragma once

#include "trace/computed/tracer.h"
#include "trace/step.h"

#include <cstdint>
#include <vector>

namespace rlab {

/// Every step of a run that depends on data, at two bytes per step and 24 per call. It is written once, from
/// first step to last, and closed with finish().
class Recording {
public:
    /// Twelve bits that the lesson stores with each step. Only the lesson knows their meaning.
    using Note = std::uint16_t;
    static constexpr int noteLimit = 1 << 12;
    static constexpr int noCall = -1;

    struct Event {
        std::uint16_t kindBits : 2;
        std::uint16_t moves : 1;
        std::uint16_t prints : 1;
        std::uint16_t note : 12;

        StepKind kind() const { return static_cast<StepKind>(kindBits); }
    };

    /// Calls are indexed from 0, in the order they begin.
    struct CallRecord {
        int beginStep;
        /// 0 if the recording ends before the call returns.
        int returnStep;
        int parent;
        int depth;
        int height;
    };

    /// The counts just after a step, and the call which that step belongs to.
    struct Cursor {
        int steps = 0;
        int calls = 0;
        int moves = 0;
        int outputLines = 0;
        int call = noCall;

        Counts counts() const { return {steps, calls, moves, outputLines}; }
    };

    Recording();

    /// Avoids the copying and the doubled memory of growing vectors. Reserved space that is never used costs
    /// nothing.
    void reserve(int steps, int calls);
    void beginCall(Note note);
    void runLine(Note note, Effect effect);
    void endCall(Note note);
    void finish();
    /// Makes moves of those steps, which are lines. It may be called after finish().
    void markMoves(const std::vector<int>& steps);

    const Cursor& last() const { return m_last; }
    Event event(int step) const { return m_events[step]; }
    const CallRecord& call(int index) const { return m_calls[index]; }
    /// The last call that has begun by `step`, or noCall.
    int latestCallAt(int step) const;
    Call describe(int call) const;
    /// Returns the call's return step, or the last step of the recording if the call is unfinished.
    int lastStepOf(int call) const
    {
        return m_calls[call].returnStep > 0 ? m_calls[call].returnStep : m_last.steps;
    }
    int levelOf(const Cursor& cursor) const { return cursor.call == noCall ? 0 : m_calls[cursor.call].depth; }

    Cursor cursorAt(int step) const { return cursorWhere(&Cursor::steps, step); }
    /// The first step at which `counter` reaches `count`.
    Cursor cursorWhere(int Cursor::* counter, int count) const;
    /// Moves `cursor` to the next step, which must exist.
    void advance(Cursor& cursor) const;

    // These three may be called only after finish().
    int maxDepth() const { return static_cast<int>(m_depthStarts.size()) - 1; }
    int callsAtDepth(int depth) const { return m_depthStarts[depth] - m_depthStarts[depth - 1]; }
    /// The call at `depth` that is `call` or waits for it.
    int ancestor(int call, int depth) const;

private:
    void append(StepKind kind, Note note, Effect effect);
    void passHeightUp(const CallRecord& ended);
    int activeCall(const Cursor& cursor) const;

    std::vector<Event> m_events;
    std::vector<CallRecord> m_calls;
    std::vector<Cursor> m_checkpoints;
    /// Call indices by depth and then in order; m_depthStarts[d - 1] is where depth d starts.
    std::vector<int> m_callsByDepth;
    std::vector<int> m_depthStarts;
    Cursor m_last;
};

} // namespace rlab
