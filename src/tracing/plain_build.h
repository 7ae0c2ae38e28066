#pragma once

#include "tracing/format/program_trace.h"
#include "tracing/process/sandbox.h"

#include <QDir>

namespace rlab {

/// A program that is built without probes, to be judged by its output.
struct PlainBuild {
    /// What a run writes to standard error once one of the program's functions has called itself.
    static constexpr auto recursionMark = "\x01recursion\x01";

    /// Empty if it does not compile. The request then has only the variables and the tools.
    Sandbox::Job job;
    QByteArray errors{};
    /// Set where the compiler tells, and no run writes the mark.
    bool isRecursive = false;
    /// The sources that were compiled together.
    QStringList sources{};
};

/// What a Backend needs for such a build.
struct PlainBuildRequest {
    /// Has its paths within `files`.
    const ProgramTrace& program;
    /// Further sources of the submission, which it may need.
    QStringList otherSources;
    /// A copy of the submission, and an empty folder for what is built.
    QDir files;
    QDir built;
    /// What Backend::prepareForMany() has filled. It may be empty.
    QString shared;
    const Sandbox& sandbox;
    std::stop_token stop;

    /// Runs a compiler. Returns its errors if it fails. Throws Stopped.
    std::optional<QByteArray> compile(Sandbox::Job job, QByteArray* output = nullptr) const;
};

} // namespace rlab
