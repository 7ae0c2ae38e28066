#pragma once

#include "lessons/open_run.h"
#include "marking/marker.h"
#include "tracing/format/program_trace.h"

namespace rlab {

/// A failed submission as a run that can be stepped through.
struct FaultRun {
    /// For the lesson My program.
    Options options;
    RunPtr run;
    Count faultStep = 0;

    /// Records the run that the verdict came from, within the sandbox. Returns nothing for a program that did
    /// not run or cannot be recorded. May block. Throws Stopped.
    static std::optional<ProgramTrace> record(const Submission& submission, const Mark& mark,
                                              const Exercise& exercise, const std::stop_token& stop);
    /// Returns nothing for a damaged trace. May block.
    static std::optional<FaultRun> of(const ProgramTrace& trace, const Mark& mark, const Exercise& exercise);
};

} // namespace rlab
