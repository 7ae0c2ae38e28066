#include "trace/recorded/recorded_run.h"

#include <bitset>

namespace rlab {

RecordedRun::RecordedRun(Listing listing, Recording recording, LineOfNote lineOf)
    : m_listing(std::move(listing)),
      m_recording(std::move(recording)),
      m_lineOf(lineOf),
      m_total(m_recording.last().counts())
{
    std::bitset<Recording::noteLimit> seen;
    for (int step = 1; step <= m_recording.last().steps; ++step) {
        const Recording::Note note = m_recording.event(step).note;
        if (!seen[note]) {
            seen[note] = true;
            m_linesReached.insert(lineOf(m_listing, note));
        }
    }
}

Step RecordedRun::stepAt(const Recording::Cursor& cursor) const
{
    const StepKind kind = m_recording.event(cursor.steps).kind();
    return {kind,
            lineOfStep(cursor.steps),
            m_recording.levelOf(cursor),
            m_recording.event(cursor.steps).moves != 0,
            kind == StepKind::Call && m_recording.call(cursor.call).height == 1 &&
                m_recording.call(cursor.call).returnStep > 0,
            m_recording.event(cursor.steps).prints != 0};
}

SnapshotPtr RecordedRun::snapshot(const Count& step) const
{
    Q_ASSERT(step >= 0 && step <= m_total.steps);
    return makeSnapshot(m_recording.cursorAt(static_cast<int>(step)));
}

Count RecordedRun::stepOf(Measure measure, const Count& count) const
{
    using Cursor = Recording::Cursor;
    int Cursor::* counter = &Cursor::steps;
    if (measure == &Counts::calls)
        counter = &Cursor::calls;
    else if (measure == &Counts::moves)
        counter = &Cursor::moves;
    else if (measure == &Counts::outputLines)
        counter = &Cursor::outputLines;
    return m_recording.cursorWhere(counter, static_cast<int>(count)).steps;
}

std::optional<Count> RecordedRun::findStep(const Count& after, const StepTest& test) const
{
    Recording::Cursor cursor = m_recording.cursorAt(static_cast<int>(after));
    while (cursor.steps < m_recording.last().steps) {
        m_recording.advance(cursor);
        if (test(stepAt(cursor)))
            return cursor.steps;
    }
    return std::nullopt;
}

DepthRange RecordedRun::levelsBetween(const Count& first, const Count& last) const
{
    Recording::Cursor cursor = m_recording.cursorAt(static_cast<int>(first));
    DepthRange range{m_recording.levelOf(cursor), m_recording.levelOf(cursor)};
    for (const int end = static_cast<int>(last); cursor.steps < end;) {
        m_recording.advance(cursor);
        const int level = m_recording.levelOf(cursor);
        range = {std::min(range.least, level), std::max(range.most, level)};
    }
    return range;
}

void RecordedRun::print(const Count& skipped, const LineSink& sink) const
{
    std::string buffer;
    const int start = static_cast<int>(stepOf(&Counts::outputLines, skipped));
    for (int step = start + 1; step <= m_recording.last().steps; ++step) {
        if (m_recording.event(step).prints && !sink(outputLine(step, buffer)))
            return;
    }
}

RecordedSnapshot::RecordedSnapshot(const RecordedRun& run, const Recording::Cursor& cursor)
    : Snapshot(run.shared_from_this(), run.stepAt(cursor), cursor.counts()),
      m_recordedRun(run),
      m_cursor(cursor)
{
}

int RecordedSnapshot::callIndexAt(int depth) const
{
    return m_recordedRun.recording().ancestor(m_cursor.call, depth);
}

int RecordedSnapshot::lastStepAt(int depth) const
{
    if (depth == step().level)
        return m_cursor.steps;
    return m_recordedRun.recording().call(callIndexAt(depth + 1)).beginStep - 1;
}

int RecordedSnapshot::lineAt(int depth) const
{
    return m_recordedRun.lineOfStep(lastStepAt(depth));
}

Call RecordedSnapshot::call(int depth) const
{
    return m_recordedRun.recording().describe(callIndexAt(depth));
}

} // namespace rlab
