#pragma once

#include "marking/exercise.h"
#include "marking/mark.h"
#include "marking/submissions/submission.h"
#include "tracing/format/program_trace.h"

#include <QTemporaryDir>

namespace rlab {

/// A submission's files in a temporary folder, and the sandbox that they are built and run in.
class ScratchCopy {
public:
    /// Throws EnvironmentError.
    ScratchCopy(const Submission& submission, const Exercise& exercise);

    QDir files() const { return {m_folder.filePath(QStringLiteral("files"))}; }
    QDir built() const { return {m_folder.filePath(QStringLiteral("built"))}; }
    const Sandbox& sandbox() const { return m_sandbox; }

    /// Runs the program with probes, through the command `record` within the sandbox. Returns nothing if that
    /// fails. May block. Throws Stopped.
    std::optional<ProgramTrace> record(const Mark::Replay& replay, int seconds,
                                       const std::stop_token& stop) const;

private:
    QTemporaryDir m_folder;
    Sandbox m_sandbox;
    QString m_call;
};

} // namespace rlab
