#pragma once

#include "lessons/maze/model/maze.h"
#include "tracing/format/program_trace.h"
#include "tracing/format/run_limits.h"

#include <optional>
#include <stop_token>

namespace rlab {

/// The user's explicit request to run a program. Only the Run button and the option --source make one.
struct ProgramRequest {
    static constexpr int maxMazeSpots = 10'000;

    QStringList sources;
    QStringList arguments{};
    /// If not set, the program reads this process's own standard input.
    std::optional<QByteArray> input = QByteArray();
    /// If set, the maze answers the program's questions in place of `input`.
    std::optional<Maze> maze{};
    int seconds = RunLimits::defaultSeconds;
    /// The text that the user has been shown and has agreed to run. If the files differ from it, their text is
    /// returned as a program that has not been run.
    std::optional<QList<SourceText>> expectedText{};
    /// The call to make, such as "fib(6)", in a program that makes none itself.
    QString call{};
};

/// Builds the program and runs it, with the user's rights. When it returns, all that it started has ended and
/// its files are gone. Returns nothing once `stop` is requested. May block. Throws InputError.
std::optional<ProgramTrace> recordProgram(const ProgramRequest& request, const std::stop_token& stop = {});

} // namespace rlab
