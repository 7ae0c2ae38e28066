#include "lecture/stop_defaults.h"

namespace rlab {
namespace {

struct StopDefaultsText {
    Q_DECLARE_TR_FUNCTIONS(StopDefaultsText)
};

Count returnsBy(const Snapshot& snapshot)
{
    return snapshot.done().calls - snapshot.step().depth();
}

} // namespace

QString defaultStopTitle(const Lesson& lesson, const Snapshot& first)
{
    const QList<Listing::File>& files = first.run()->listing().files;
    QString name = files.isEmpty() ? lesson.title() : files.first().name;
    if (first.run()->hasMoves() && first.done().moves > 0)
        return StopDefaultsText::tr("%1, from move %2").arg(name, toGroupedDigits(first.done().moves));
    if (first.done().calls > 1)
        return StopDefaultsText::tr("%1, from call %2").arg(name, toGroupedDigits(first.done().calls));
    return name;
}

Position defaultStopEnd(const Snapshot& first, const Stride& stride)
{
    constexpr int mostPresses = 24;
    constexpr int pressesWithoutReturn = 8;
    const Run& run = *first.run();
    const Count farthest = stepForward(run, first.index(), stride, mostPresses);
    if (farthest == run.total().steps)
        return {Position::Kind::End};

    // The shallowest return within reach completes the most.
    SnapshotPtr best;
    SnapshotPtr reached = run.snapshot(first.index());
    for (int press = 1; press <= mostPresses; ++press) {
        const Count returnsBefore = returnsBy(*reached);
        reached = run.snapshot(stepForward(run, reached->index(), stride));
        const bool hasReturned = returnsBy(*reached) > returnsBefore;
        if (hasReturned && (!best || reached->step().depth() <= best->step().depth()))
            best = reached;
    }
    return Position::lasting(
        best ? *best : *run.snapshot(stepForward(run, first.index(), stride, pressesWithoutReturn)));
}

} // namespace rlab
