#pragma once

#include "tracing/format/run_limits.h"
#include "tracing/process/memory_file.h"

#include <QProcessEnvironment>

#include <functional>
#include <optional>
#include <stop_token>

namespace rlab {

/// What to do about the output that an interactive process has printed so far.
struct Reply {
    /// Sent to its standard input, and added to its output as a terminal would show it.
    QByteArray text{};
    bool stopsProcess = false;
};
using Responder = std::function<Reply(QByteArrayView output)>;

struct ProcessRequest {
    /// The program, and then its arguments.
    QStringList command;
    QProcessEnvironment environment;
    QString workingDirectory;
    /// If not set, the process reads this application's own standard input.
    std::optional<QByteArray> input;
    /// If set, it takes the place of `input`, and is called whenever the output pauses.
    Responder responder;
    int seconds = RunLimits::defaultSeconds;
    /// The process inherits this file, and finds its sharedName() in the environment variable
    /// `sharedFileVariable`.
    const MemoryFile* sharedFile = nullptr;
    QString sharedFileVariable{};
    int maxOutputBytes = RunLimits::maxOutputBytes;
    /// Of any one file that it writes. It is at least `maxOutputBytes`.
    int maxFileBytes = 0;
};

struct ProcessResult {
    enum class Ending {
        Exited,
        BadMemory,
        BadArithmetic,
        Aborted,
        Killed,
        TimeLimit,
        MemoryLimit,
        ProcessLimit,
        OutputLimit,
        StoppedByResponder,
    };

    Ending ending = Ending::Exited;
    /// Its exit status, or the signal that killed it. On Windows, the code of an exception counts as a signal.
    int status = 0;
    QByteArray output;
    QByteArray errors;
};

/// Runs a process under the RunLimits, and blocks until it and all that it started have ended.
/// Throws EnvironmentError, and Stopped once `stop` is requested.
ProcessResult runLimitedProcess(const ProcessRequest& request, const std::stop_token& stop);

ProcessResult::Ending endingOfSignal(int signal);
/// The size of the stack that a program gets when it is started from a terminal. 0 if that has no limit.
qint64 defaultStackBytes();

} // namespace rlab
