#pragma once

#include "core/count.h"

namespace rlab {

/// The size of a run or of one call.
struct Counts {
    Count steps = 0;
    Count calls = 0;
    Count moves = 0;
    Count outputLines = 0;

    bool operator==(const Counts&) const = default;

    Counts& operator+=(const Counts& other)
    {
        steps += other.steps;
        calls += other.calls;
        moves += other.moves;
        outputLines += other.outputLines;
        return *this;
    }

    Counts operator-(const Counts& other) const
    {
        return {steps - other.steps, calls - other.calls, moves - other.moves, outputLines - other.outputLines};
    }
};

/// One of the things that Counts holds.
using Measure = Count Counts::*;

/// Start is step 0, before anything has happened.
enum class StepKind { Start, Call, Line, Return };

struct Step {
    StepKind kind = StepKind::Start;
    /// The line in the listing, from 1; 0 at the start.
    int line = 0;
    /// The depth of the call this step belongs to; 0 outside the recursion.
    int level = 0;
    bool isMove = false;
    /// True when this step begins a call that makes no further call.
    bool beginsBaseCase = false;
    bool prints = false;

    bool operator==(const Step&) const = default;

    /// Calls active once the step is done: a call that has just returned no longer counts.
    int depth() const { return kind == StepKind::Return ? level - 1 : level; }
};

/// Where one call lies in its run.
struct Call {
    int depth = 0;
    /// Levels from this call down to its deepest descendant; 1 for a base case.
    int height = 0;
    Counts before;
    /// Includes the call itself.
    Counts size;
    /// The run ends inside this call, which then reaches to the last step and never returns.
    bool isUnfinished = false;

    bool operator==(const Call&) const = default;

    Count number() const { return before.calls + 1; }
    Count beginStep() const { return before.steps + 1; }
    Count returnStep() const { return before.steps + size.steps; }
};

struct DepthRange {
    int least = 0;
    int most = 0;

    bool operator==(const DepthRange&) const = default;
};

} // namespace rlab
