#pragma once

#include "tracing/process/limited_process.h"

#include <QCoreApplication>

namespace rlab {

/// Runs a stranger's code with bubblewrap. It has no network, sees none of the user's files, variables or
/// processes, has limits that it cannot lift, and leaves nothing running. One object serves one submission.
class Sandbox {
    Q_DECLARE_TR_FUNCTIONS(Sandbox)

public:
    static constexpr int maxThreads = 128;
    static constexpr int diskMiB = 256;

    struct Job {
        QStringList command;
        /// The only variables that it gets, apart from a few that name nothing of the user's.
        QMap<QString, QString> variables{};
        /// Beyond the system's own programs and libraries. They have the same paths as outside.
        QStringList readable{};
        QStringList writable{};
        /// It starts in a copy of this folder, which is dropped afterwards.
        QString copiedFolder{};
        QByteArray input{};
        int seconds = RunLimits::defaultSeconds;
        int maxOutputBytes = RunLimits::maxOutputBytes;
        /// The addresses that one process may reserve, or 0 for any number. Memory in use has the usual limit.
        int addressSpaceGiB = 2;
    };

    /// If `isolates` is false, jobs have only the limits of any run.
    explicit Sandbox(bool isolates);

    /// Why this system cannot isolate, or an empty string. The first call may block.
    static QString whyUnavailable();
    /// The folders that a program in `path` needs, if it lies outside the system's.
    static QStringList foldersOfTool(const QString& path);
    /// Root's jobs run as another user, who must be able to read `folder` whatever the umask is.
    static void letOthersUse(const QString& folder, bool mayWrite);

    /// May block. Throws EnvironmentError, and Stopped once `stop` is requested.
    ProcessResult run(const Job& job, const std::stop_token& stop) const;

private:
    QStringList isolatedCommand(const Job& job, int filterFile) const;
    static ProcessResult runUnisolated(const Job& job, ProcessRequest request, const std::stop_token& stop);

    bool m_isolates;
    /// Root is exempt from some limits, so its jobs run as another user. 0 for anyone else.
    unsigned m_user = 0;
};

} // namespace rlab
