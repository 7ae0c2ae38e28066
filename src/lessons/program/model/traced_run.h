#pragma once

#include "trace/recorded/recorded_run.h"
#include "tracing/format/program_trace.h"

#include <mutex>

namespace rlab {

/// Any run of My program: a ProgramRun, or a SourceRun for a program that has not run.
class TracedRun : public RecordedRun {
public:
    TracedRun(ProgramTrace trace, Listing listing, Recording recording)
        : RecordedRun(std::move(listing), std::move(recording)), m_trace(std::move(trace))
    {
    }

    const ProgramTrace& trace() const { return m_trace; }

    /// The trace in the form that a lecture stores. The first call may block.
    const QString& storedTrace() const
    {
        std::call_once(m_storing, [this] { m_storedTrace = QString::fromLatin1(m_trace.encode().toBase64()); });
        return m_storedTrace;
    }

private:
    ProgramTrace m_trace;
    mutable std::once_flag m_storing;
    mutable QString m_storedTrace;
};

} // namespace rlab
