#pragma once

#include "lessons/program/model/program_examples.h"
#include "lessons/program/runner/program_runner.h"

namespace rlab {

/// Whether `options` ask for an example with an argument that was not recorded. Throws InputError.
bool needsRecording(const Options& options);
/// Runs such an example, like recordProgram(). If the language is not installed, its error also names the
/// arguments that play without it.
std::optional<ProgramTrace> recordExample(const Options& options, const std::stop_token& stop);

} // namespace rlab
