#pragma once

#include "tracing/backend.h"
#include "tracing/process/limited_process.h"

namespace rlab {

/// What one run of a program is given.
struct RunRequest {
    QStringList arguments{};
    /// If not set, the program reads this application's own standard input.
    std::optional<QByteArray> input = QByteArray();
    /// If set, it answers the program's questions in place of `input`.
    Responder responder{};
    int seconds = RunLimits::defaultSeconds;
};

/// Runs a program that has compiled, with the user's rights, and returns its trace. No other code starts a
/// student's program. May block. Throws InputError, and Stopped once `stop` is requested.
ProgramTrace recordRun(BuiltProgram& program, const RunRequest& request, const std::stop_token& stop);

} // namespace rlab
