#pragma once

#include "core/options.h"
#include "lessons/program/runner/program_runner.h"
#include "trace/run.h"

namespace rlab {

// The command line's way to run a program. These options are not the lesson's, so neither a lecture nor the
// window can hold them.

/// `source`, `arg`, `input`, `maze` and `seconds`.
QList<OptionSpec> runOptionSpecs();
/// Throws InputError.
ProgramRequest requestFromOptions(const Options& given);
/// Like recordProgram(), but a source that does not compile throws an InputError with the compiler's messages.
std::optional<ProgramTrace> recordCompilingProgram(const ProgramRequest& request, const std::stop_token& stop);

/// Takes the run options and the lesson's together, and runs the program if `source` names one. May block.
RunPtr makeProgramRun(const Options& options, const std::stop_token& stop = {});
/// The lesson's own options for that run, in which `source` has become `open`.
Options withoutRunOptions(Options options);

} // namespace rlab
