#pragma once

#include "marking/scratch_copy.h"
#include "tracing/plain_build.h"

namespace rlab {

/// One program of a submission, built once without probes.
class BuiltSubmission {
    Q_DECLARE_TR_FUNCTIONS(BuiltSubmission)

public:
    struct Outcome {
        QByteArray output;
        /// Set if it crashed or had to be stopped.
        std::optional<Mark> failure;
        /// Whether it failed by reading past the end of its input.
        bool wantedMoreInput = false;
    };

    // These may block. They throw InputError, and Stopped once `stop` is requested.
    /// `shared` is what Backend::prepareForMany() has filled, or empty.
    BuiltSubmission(const Submission& submission, const QString& entry, const Exercise& exercise,
                    const QString& shared, std::stop_token stop);
    Outcome run(const Trial& trial, int maxOutputBytes);

    /// Set if it does not compile.
    const std::optional<Mark>& buildFailure() const { return m_buildFailure; }
    const ProgramTrace& program() const { return m_program; }
    /// As far as the runs so far have shown.
    bool isRecursive() const { return m_build.isRecursive; }
    Mark::Replay replayOf(const Trial& trial) const;

private:
    Mark markForErrors(ProgramTrace program) const;
    std::optional<Mark> failureOf(const ProcessResult& result) const;
    /// Only a build with probes can make the marker's call.
    Outcome runWithCall(const Trial& trial);

    const Exercise& m_exercise;
    std::stop_token m_stop;
    ScratchCopy m_copy;
    ProgramTrace m_program;
    PlainBuild m_build;
    std::optional<Mark> m_buildFailure;
};

} // namespace rlab
