#pragma once

#include "playback/output_page.h"
#include "playback/row_model.h"
#include "playback/worker.h"

namespace rlab {

/// The output so far, one row per line. A line that is not loaded is blank until the worker has produced its
/// page, so memory does not grow with the output.
class OutputModel : public RowModel {
    Q_OBJECT

public:
    /// If the output is longer, only the newest lines are rows.
    static constexpr int maxRows = 100'000;

    explicit OutputModel(Worker& worker) : m_jobs(worker) {}

    void setSnapshot(const SnapshotPtr& snapshot, const OutputPage& recent);

    /// Counts from 1.
    Count lineNumber(int row) const { return m_skipped + row + 1; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void fetchAround(const Count& number);

    RunPtr m_run;
    Count m_skipped = 0;
    OutputPage m_recent;
    OutputPage m_fetched;
    LatestJobQueue m_jobs;
};

} // namespace rlab
