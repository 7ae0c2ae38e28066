#pragma once

#include "trace/run.h"

#include <limits>

// Where each control leads. These functions solve, take a step of `run` and return another.
namespace rlab {

enum class StepSize { Line, Call, Move };

/// As in files and on the command line, in the order of StepSize.
QStringList stepSizeNames();
/// In a run with no picture, the calls are what moves.
Measure countedBy(StepSize size, const Run& run);

/// How far one press of Step goes.
struct Stride {
    static constexpr int fullDetail = std::numeric_limits<int>::max();
    /// The deepest that the window offers.
    static constexpr int deepestDetail = 64;

    StepSize size = StepSize::Line;
    /// A call deeper than this is trusted: it is passed in one go, to its return.
    /// Stepping by call also stops where such a call begins.
    int detail = fullDetail;

    bool operator==(const Stride&) const = default;
};

Count stepForward(const Run& run, const Count& from, const Stride& stride, int times = 1);
Count stepBack(const Run& run, const Count& from, const Stride& stride);

/// Like a step, but trusts the calls that the current call makes, and stops at its return.
/// When stepping by call, a call that has just begun is itself the one to trust.
Count stepOver(const Run& run, const Count& from, const Stride& stride);
Count stepBackOver(const Run& run, const Count& from, const Stride& stride);

/// To the return of the current call; stays put outside the recursion.
Count stepOut(const Run& run, const Count& from);

// These three throw a InputError where the rest of the run has no such step.
Count runToLine(const Run& run, const Count& from, int line);
/// To the beginning of the next call that makes no further call.
Count runToBaseCase(const Run& run, const Count& from);
Count runToReturn(const Run& run, const Count& from);

} // namespace rlab
