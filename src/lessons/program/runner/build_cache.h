#pragma once

#include "playback/worker.h"
#include "tracing/format/program_trace.h"

#include <QTemporaryDir>

namespace rlab {

/// Uses the time after a run to make the next build quicker. Its files are removed along with it.
class BuildCache {
public:
    /// For a ProgramRequest. It is made on first use.
    QString folder();
    /// Works in the background. `program` must have been built with folder().
    void prepareFor(const ProgramTrace& program);
    bool isBusy() const { return m_jobs.isBusy(); }

private:
    std::optional<QTemporaryDir> m_folder;
    Worker m_worker;
    LatestJobQueue m_jobs{m_worker};
};

} // namespace rlab
