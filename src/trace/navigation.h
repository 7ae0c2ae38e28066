#pragma once

#include "trace/run.h"

#include <limits>

// The target of each playback control. These functions take a step of `run` and return another. They may block.
namespace rlab {

enum class StepSize { Line, Call, Move };

/// The names in files and on the command line, in the order of StepSize.
QStringList stepSizeNames();
/// In a run with no picture, stepping by move counts calls instead.
Measure countedBy(StepSize size, const Run& run);

/// How far one press of Step goes.
struct Stride {
    static constexpr int fullDetail = std::numeric_limits<int>::max();
    /// The deepest detail that the window offers.
    static constexpr int deepestDetail = 64;

    StepSize size = StepSize::Line;
    /// A call deeper than this is trusted: it is skipped in one step, to its return. Stepping by call also
    /// stops where such a call begins.
    int detail = fullDetail;

    bool operator==(const Stride&) const = default;
};

Count stepForward(const Run& run, const Count& from, const Stride& stride, int times = 1);
Count stepBack(const Run& run, const Count& from, const Stride& stride);

/// Like a step, but trusts the calls that the current call makes, and stops at its return.
/// When stepping by call, a call that has just begun is itself the one to trust.
Count stepOver(const Run& run, const Count& from, const Stride& stride);
Count stepBackOver(const Run& run, const Count& from, const Stride& stride);

/// Returns the step at which the current call returns, or `from` outside the recursion.
Count stepOut(const Run& run, const Count& from);

// These three throw an InputError if the rest of the run has no such step.
Count runToLine(const Run& run, const Count& from, int line);
/// Returns the beginning of the next call that makes no further call.
Count runToBaseCase(const Run& run, const Count& from);
Count runToReturn(const Run& run, const Count& from);

} // namespace rlab
