#pragma once

#include "lessons/maze/model/maze.h"
#include "tracing/format/program_trace.h"
#include "tracing/format/run_limits.h"

#include "tracing/backend.h"
#include <QTemporaryDir>
#include <optional>
#include <stop_token>

namespace rlab {

/// The user's explicit request to run a program. Only the window's buttons and the command line make one.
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
    /// Unsaved text, by path. It runs in place of what those files hold.
    QMap<QString, QByteArray> texts{};
    /// If false, the program is only in `texts`, and the paths are just names.
    bool hasFiles = true;
    /// See ProgramTrace::cacheFolder.
    QString cacheFolder{};

    /// Runs the text that `program` shows, whatever its files hold by now.
    static ProgramRequest forTextOf(const ProgramTrace& program);
};

/// A program that is built once, and may then run with several inputs.
class ProgramRunner {
    Q_DECLARE_TR_FUNCTIONS(ProgramRunner)

public:
    // Both may block. They throw InputError, and Stopped once `stop` is requested.
    ProgramRunner(ProgramRequest request, const std::stop_token& stop);
    ProgramTrace run(const QStringList& arguments, const std::optional<QByteArray>& input,
                     const std::stop_token& stop);

private:
    ProgramTrace readProgram();
    ProgramTrace withoutTemporaryPaths(ProgramTrace trace) const;

    ProgramRequest m_request;
    std::optional<QTemporaryDir> m_unsavedFolder;
    ProgramTrace m_sources;
    /// Null if the text is not the expected one.
    std::unique_ptr<BuiltProgram> m_built;
};

/// Builds the program and runs it, with the user's rights. When it returns, all that it started has ended and
/// its files are gone. Returns nothing once `stop` is requested. May block. Throws InputError.
std::optional<ProgramTrace> recordProgram(const ProgramRequest& request, const std::stop_token& stop = {});

} // namespace rlab
