#pragma once

#include "trace/recorded/recording.h"
#include "trace/run.h"

#include <QSet>

namespace rlab {

/// A broken listing is stopped when it goes this much deeper than the correct one ever could.
constexpr int extraDepthWhenBroken = 20;

/// A run whose solver ran once, ahead of time. A seek costs O(log steps) at any depth.
class RecordedRun : public Run {
public:
    /// The line of `listing` that a step with that note is on.
    using LineOfNote = int (*)(const Listing& listing, Recording::Note);

    static int noteIsLine(const Listing& /*listing*/, Recording::Note note) { return note; }

    /// Recording::finish() must have been called on `recording`.
    RecordedRun(Listing listing, Recording recording, LineOfNote lineOf = noteIsLine);

    const Listing& listing() const override { return m_listing; }
    const Counts& total() const override { return m_total; }
    int maxDepth() const override { return m_recording.maxDepth(); }
    Count callsAtDepth(int depth) const override { return m_recording.callsAtDepth(depth); }
    bool reachesLine(int line) const override { return m_linesReached.contains(line); }

    qint64 estimatedBytes() const override
    {
        return qint64{4} * m_recording.last().steps + qint64{50} * m_recording.last().calls;
    }
    SnapshotPtr snapshot(const Count& step) const override;
    Count stepOf(Measure measure, const Count& count) const override;
    std::optional<Count> findStep(const Count& after, const StepTest& test) const override;
    DepthRange levelsBetween(const Count& first, const Count& last) const override;
    void print(const Count& skipped, const LineSink& sink) const override;

    const Recording& recording() const { return m_recording; }
    Step stepAt(const Recording::Cursor& cursor) const;
    int lineOfStep(int step) const { return step == 0 ? 0 : m_lineOf(m_listing, m_recording.event(step).note); }

protected:
    /// Only for a run that nothing has read yet.
    void markMoves(const std::vector<int>& steps)
    {
        m_recording.markMoves(steps);
        m_total = m_recording.last().counts();
    }

    virtual SnapshotPtr makeSnapshot(const Recording::Cursor& cursor) const = 0;
    /// What a printing step prints. A line that has to be put together may be kept in `buffer`.
    virtual std::string_view outputLine(int step, std::string& buffer) const = 0;

private:
    Listing m_listing;
    Recording m_recording;
    LineOfNote m_lineOf;
    Counts m_total;
    QSet<int> m_linesReached;
};

/// The part of a recorded run's snapshot that is the same for every lesson.
class RecordedSnapshot : public Snapshot {
public:
    RecordedSnapshot(const RecordedRun& run, const Recording::Cursor& cursor);

    Call call(int depth) const override;
    int lineAt(int depth) const override;

    int callIndexAt(int depth) const;
    /// The last step that the call at `depth` took itself.
    virtual int lastStepAt(int depth) const;

private:
    const RecordedRun& m_recordedRun;
    Recording::Cursor m_cursor;
};

} // namespace rlab
