#include "trace/navigation.h"

#include "core/input_error.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct NavigationText {
    Q_DECLARE_TR_FUNCTIONS(NavigationText)
};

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

bool goesByCall(const Stride& stride, const Run& run)
{
    return countedBy(stride.size, run) == &Counts::calls;
}

Count nextStop(const Run& run, const Count& from, const Stride& stride)
{
    if (const Count finished = pastTrustedCall(run, from, stride.detail); finished > from)
        return finished;
    const Count next = advance(run, from, countedBy(stride.size, run), 1);
    return goesByCall(stride, run) ? next : pastTrustedCall(run, next, stride.detail);
}

Count runToStep(const Run& run, const Count& from, const Run::StepTest& test, const QString& ifThereIsNone)
{
    if (const std::optional<Count> found = run.findStep(from, test))
        return *found;
    throw InputError(ifThereIsNone);
}

} // namespace

QStringList stepSizeNames()
{
    return {u"line"_s, u"call"_s, u"move"_s};
}

Measure countedBy(StepSize size, const Run& run)
{
    switch (run.isComparison() ? StepSize::Line : size) {
    case StepSize::Call: return &Counts::calls;
    case StepSize::Move: return run.hasMoves() ? &Counts::moves : &Counts::calls;
    default: return &Counts::steps;
    }
}

Count stepForward(const Run& run, const Count& from, const Stride& stride, int times)
{
    if (stride.detail >= run.maxDepth())
        return advance(run, from, countedBy(stride.size, run), times);

    Count step = from;
    for (; times > 0 && step < run.total().steps; --times)
        step = nextStop(run, step, stride);
    return step;
}

Count stepBack(const Run& run, const Count& from, const Stride& stride)
{
    if (from == 0)
        return 0;
    const std::optional<Call> trusted = trustedAround(run, from, stride.detail);
    if (trusted && goesByCall(stride, run) && from > trusted->beginStep())
        return trusted->beginStep();
    const Count previous = (trusted ? trusted->beginStep() : from) - 1;
    const Measure measure = countedBy(stride.size, run);
    return pastTrustedCall(run, run.stepOf(measure, run.snapshot(previous)->done().*measure), stride.detail);
}

Count stepOver(const Run& run, const Count& from, const Stride& stride)
{
    const SnapshotPtr here = run.snapshot(from);
    const int depth = here->step().depth();
    if (goesByCall(stride, run) && here->step().kind == StepKind::Call)
        return here->call(depth).returnStep();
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

Count runToLine(const Run& run, const Count& from, int line)
{
    // Looking for a line that no call reaches would mean walking the whole run.
    if (!run.reachesLine(line))
        throw InputError(
            NavigationText::tr("No step of this run is on line %1.").arg(run.listing().lineName(line)));
    return runToStep(
        run, from, [line](const Step& step) { return step.line == line; },
        NavigationText::tr("Line %1 does not run again.").arg(run.listing().lineName(line)));
}

Count runToBaseCase(const Run& run, const Count& from)
{
    return runToStep(
        run, from, [](const Step& step) { return step.beginsBaseCase; },
        NavigationText::tr("No base case is left in this run."));
}

Count runToReturn(const Run& run, const Count& from)
{
    return runToStep(
        run, from, [](const Step& step) { return step.kind == StepKind::Return; },
        NavigationText::tr("No return is left in this run."));
}

} // namespace rlab
