#include "trace/recorded/recording.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace rlab {
namespace {

constexpr int stepsPerCheckpoint = 128;

} // namespace

Recording::Recording() : m_events(1), m_checkpoints(1) {}

void Recording::reserve(int steps, int calls)
{
    m_events.reserve(steps + 1);
    m_checkpoints.reserve(steps / stepsPerCheckpoint + 1);
    m_calls.reserve(calls);
}

void Recording::beginCall(Note note)
{
    const int parent = activeCall(m_last);
    m_calls.push_back({m_last.steps + 1, 0, parent, parent == noCall ? 1 : m_calls[parent].depth + 1, 1});
    append(StepKind::Call, note, {});
}

void Recording::runLine(Note note, Effect effect)
{
    append(StepKind::Line, note, effect);
}

void Recording::endCall(Note note)
{
    append(StepKind::Return, note, {});
    m_calls[m_last.call].returnStep = m_last.steps;
    passHeightUp(m_calls[m_last.call]);
}

void Recording::passHeightUp(const CallRecord& ended)
{
    if (ended.parent != noCall)
        m_calls[ended.parent].height = std::max(m_calls[ended.parent].height, ended.height + 1);
}

void Recording::append(StepKind kind, Note note, Effect effect)
{
    Q_ASSERT(note < noteLimit);
    m_events.push_back({static_cast<std::uint16_t>(kind), effect.moves, effect.prints, note});
    advance(m_last);
    if (m_last.steps % stepsPerCheckpoint == 0)
        m_checkpoints.push_back(m_last);
}

int Recording::latestCallAt(int step) const
{
    return static_cast<int>(std::ranges::upper_bound(m_calls, step, {}, &CallRecord::beginStep) -
                            m_calls.begin()) -
           1;
}

void Recording::finish()
{
    for (int open = activeCall(m_last); open != noCall; open = m_calls[open].parent)
        passHeightUp(m_calls[open]);

    int deepest = 0;
    for (const CallRecord& call : m_calls)
        deepest = std::max(deepest, call.depth);
    // Each entry first says where its depth ends, and moves to the start as the calls are filled in from the
    // last.
    m_depthStarts.assign(deepest + 1, 0);
    for (const CallRecord& call : m_calls)
        ++m_depthStarts[call.depth - 1];
    std::partial_sum(m_depthStarts.begin(), m_depthStarts.end(), m_depthStarts.begin());
    m_callsByDepth.resize(m_calls.size());
    for (int index = m_last.calls - 1; index >= 0; --index)
        m_callsByDepth[--m_depthStarts[m_calls[index].depth - 1]] = index;
}

void Recording::markMoves(const std::vector<int>& steps)
{
    for (const int step : steps)
        m_events[step].moves = 1;
    const int last = std::exchange(m_last, {}).steps;
    while (m_last.steps < last) {
        advance(m_last);
        if (m_last.steps % stepsPerCheckpoint == 0)
            m_checkpoints[m_last.steps / stepsPerCheckpoint] = m_last;
    }
}

int Recording::activeCall(const Cursor& cursor) const
{
    return event(cursor.steps).kind() == StepKind::Return ? m_calls[cursor.call].parent : cursor.call;
}

void Recording::advance(Cursor& cursor) const
{
    cursor.call = activeCall(cursor);
    const Event next = event(++cursor.steps);
    if (next.kind() == StepKind::Call)
        cursor.call = cursor.calls++;
    cursor.moves += next.moves;
    cursor.outputLines += next.prints;
}

Recording::Cursor Recording::cursorWhere(int Cursor::* counter, int count) const
{
    if (count == 0)
        return {};
    Cursor cursor = *std::prev(std::ranges::lower_bound(m_checkpoints, count, {}, counter));
    while (cursor.*counter < count)
        advance(cursor);
    return cursor;
}

int Recording::ancestor(int call, int depth) const
{
    // Of the calls at that depth, the last one to begin before `call` is the one still active.
    const auto begin = m_callsByDepth.begin();
    return *std::prev(std::upper_bound(begin + m_depthStarts[depth - 1], begin + m_depthStarts[depth], call));
}

Call Recording::describe(int call) const
{
    const CallRecord& record = m_calls[call];
    const Counts before = cursorAt(record.beginStep - 1).counts();
    return {record.depth, record.height, before, cursorAt(lastStepOf(call)).counts() - before,
            record.returnStep == 0};
}

} // namespace rlab
