#include "trace/navigation.h"

namespace rlab {
namespace {

Measure countedBy(StepSize size)
{
    switch (size) {
    case StepSize::Call: return &Tally::calls;
    case StepSize::Move: return &Tally::moves;
    default: return &Tally::steps;
    }
}

/// The outermost call around `step` that is too deep to be shown.
std::optional<Call> trustedAround(const Run& run, const Count& step, int detail)
{
    if (detail >= run.maxDepth())
        return std::nullopt;
    const SnapshotPtr snapshot = run.snapshot(step);
    if (snapshot->step().level <= detail)
        return std::nullopt;
    return snapshot->call(detail + 1);
}

Count pastTrustedCall(const Run& run, const Count& step, int detail)
{
    const std::optional<Call> trusted = trustedAround(run, step, detail);
    return trusted ? trusted->returnStep() : step;
}

Count advance(const Run& run, const Count& from, Measure measure, int times)
{
    const Count target = run.snapshot(from)->done().*measure + times;
    return target > run.total().*measure ? run.total().steps : run.stepOf(measure, target);
}

} // namespace

Count stepForward(const Run& run, const Count& from, const Stride& stride, int times)
{
    const Measure measure = countedBy(stride.size);
    if (stride.detail >= run.maxDepth())
        return advance(run, from, measure, times);

    Count step = from;
    for (; times > 0 && step < run.total().steps; --times)
        step = pastTrustedCall(run, advance(run, step, measure, 1), stride.detail);
    return step;
}

Count stepBack(const Run& run, const Count& from, const Stride& stride)
{
    if (from == 0)
        return 0;
    const std::optional<Call> trusted = trustedAround(run, from, stride.detail);
    const Count previous = (trusted ? trusted->beginStep() : from) - 1;
    const Measure measure = countedBy(stride.size);
    return pastTrustedCall(run, run.stepOf(measure, run.snapshot(previous)->done().*measure), stride.detail);
}

Count stepOver(const Run& run, const Count& from, const Stride& stride)
{
    const SnapshotPtr here = run.snapshot(from);
    const int depth = here->step().depth();
    const Count next = stepForward(run, from, {stride.size, std::min(stride.detail, depth)});
    return depth == 0 || depth > stride.detail ? next : std::min(next, here->call(depth).returnStep());
}

Count stepBackOver(const Run& run, const Count& from, const Stride& stride)
{
    const SnapshotPtr here = run.snapshot(from);
    const int depth = here->step().depth() - (here->step().kind == StepKind::Call ? 1 : 0);
    const Count previous = stepBack(run, from, {stride.size, std::min(stride.detail, depth)});
    return depth == 0 || depth > stride.detail ? previous : std::max(previous, here->call(depth).beginStep());
}

Count stepOut(const Run& run, const Count& from)
{
    const SnapshotPtr here = run.snapshot(from);
    const int depth = here->step().depth();
    return depth == 0 ? from : here->call(depth).returnStep();
}

} // namespace rlab
