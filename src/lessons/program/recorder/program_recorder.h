#pragma once

#include "lessons/maze/maze.h"
#include "lessons/program/recorder/program_trace.h"

#include <stop_token>

namespace rlab {

struct ProgramRequest {
    static constexpr int usualSeconds = 10;
    static constexpr int mostMemoryMiB = 1024;
    static constexpr int mostInputMiB = 32;
    static constexpr int mostMazeSpots = 10'000;

    QStringList sources;
    QStringList arguments{};
    /// With none, the program reads this process's own standard input.
    std::optional<QByteArray> input = QByteArray();
    /// It answers the program's questions, in place of any input.
    std::optional<Maze> maze{};
    int seconds = usualSeconds;
    /// The text that the user has been shown and has agreed to run. If the files now hold another, that comes
    /// back as a program that has not been run.
    std::optional<QList<SourceText>> expectedText{};
};

/// Compiles the program and runs it, with the user's rights. This is the only place that does.
/// When it returns, all that it started has ended and its files are gone.
/// Gives nothing once `stop` is requested. Throws Refusal.
std::optional<ProgramTrace> recordProgram(const ProgramRequest& request, const std::stop_token& stop = {});

/// Throws Refusal.
QByteArray readInputFile(const QString& path);

} // namespace rlab
