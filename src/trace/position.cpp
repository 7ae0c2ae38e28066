#include "trace/position.h"

#include "core/input_error.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// In the order of Position::Kind.
QStringList positionNames()
{
    return {u"start"_s, u"end"_s, u"step"_s, u"call"_s, u"move"_s, u"return"_s, u"output"_s};
}

/// Whether the step exists in every version of the lesson's listing: any step but a line that neither moves nor
/// prints.
bool isLandmark(const Step& step)
{
    return step.kind != StepKind::Line || step.isMove || step.prints;
}

Position landmarkAt(const Snapshot& snapshot, int lines)
{
    const Step& step = snapshot.step();
    if (step.kind == StepKind::Start)
        return {Position::Kind::Start, 0, lines};
    if (step.kind == StepKind::Call)
        return {Position::Kind::Call, snapshot.done().calls, lines};
    if (step.kind == StepKind::Return)
        return {Position::Kind::Return, snapshot.call(step.level).number(), lines};
    if (step.isMove)
        return {Position::Kind::Move, snapshot.done().moves, lines};
    return {Position::Kind::Output, snapshot.done().outputLines, lines};
}

Count linesAway(const Run& run, const Count& anchor, int lines)
{
    if (lines > 0)
        return std::min<Count>(anchor + lines,
                               run.findStep(anchor, isLandmark).value_or(run.total().steps + 1) - 1);
    Count step = std::max<Count>(0, anchor + lines);
    for (auto next = run.findStep(step, isLandmark); next && *next < anchor;
         next = run.findStep(step, isLandmark))
        step = *next;
    return step;
}

} // namespace

Measure Position::measureOf(Kind kind)
{
    switch (kind) {
    case Kind::Call:
    case Kind::Return: return &Counts::calls;
    case Kind::Move: return &Counts::moves;
    case Kind::Output: return &Counts::outputLines;
    default: return &Counts::steps;
    }
}

Position Position::parse(const QString& text)
{
    static const QRegularExpression form(uR"(^(?:(start|end)|([a-z]+):(.*?\d))\s*([-+]\d{1,8})?$)"_s);
    const QRegularExpressionMatch match = form.match(text.trimmed().toLower());
    const int lines = match.captured(4).toInt();
    if (match.hasCaptured(1))
        return {match.captured(1) == u"start" ? Kind::Start : Kind::End, 0, lines};

    const auto kind = static_cast<Kind>(positionNames().indexOf(match.captured(2)));
    const std::optional<Count> number = parseCount(match.captured(3));
    if (kind < Kind::Step || !number) {
        throw InputError(tr("%1 is not a position. Give start, end, step:K, call:K, move:K, return:K or "
                            "output:K, where K is a whole number.")
                             .arg(quoted(text)));
    }
    return {kind, *number, lines};
}

Position Position::fromOption(const OptionReader& options, const QString& name, const Run& run)
{
    try {
        Position position = parse(options.text(name));
        position.requireIn(run);
        return position;
    } catch (const InputError& error) {
        throw InputError(error.message(), name).with(error.details());
    }
}

Position Position::at(const Snapshot& snapshot)
{
    if (snapshot.index() == 0 || snapshot.atEnd())
        return {snapshot.atEnd() ? Kind::End : Kind::Start};
    if (snapshot.step().kind == StepKind::Call || snapshot.step().isMove)
        return landmarkAt(snapshot, 0);
    return {Kind::Step, snapshot.index()};
}

Position Position::lasting(const Snapshot& snapshot)
{
    if (snapshot.atEnd())
        return {Kind::End};
    if (isLandmark(snapshot.step()))
        return landmarkAt(snapshot, 0);

    const Run& run = *snapshot.run();
    const std::optional<Count> next = run.findStep(snapshot.index(), isLandmark);
    const SnapshotPtr after = run.snapshot(next.value_or(run.total().steps));
    const SnapshotPtr before = run.snapshot(snapshot.index() - 1);
    const int lines = static_cast<int>(snapshot.index() - after->index());
    // The line that makes a call belongs to that call.
    if (isLandmark(before->step()) && (lines < -1 || after->step().kind != StepKind::Call))
        return landmarkAt(*before, 1);
    return next ? landmarkAt(*after, lines) : Position{Kind::End, 0, lines};
}

QString Position::text() const
{
    return positionNames()[static_cast<int>(kind)] + (kind < Kind::Step ? QString() : u':' + toDigits(number)) +
           (lines == 0 ? QString() : QString::asprintf("%+d", lines));
}

std::pair<Count, Count> Position::range(Kind kind, const Run& run)
{
    return {measureOf(kind) == &Counts::calls ? 1 : 0, run.total().*measureOf(kind)};
}

void Position::requireIn(const Run& run) const
{
    const auto [first, last] = range(kind, run);
    if (number >= first && number <= last)
        return;
    if (last < first)
        throw InputError(tr("This run makes no call. Give start or end."));

    QString message = tr("This run has no step %1. Give a step from %2 to %3.");
    if (kind == Kind::Call || kind == Kind::Return)
        message = tr("This run has no call %1. Give a call from %2 to %3.");
    else if (kind == Kind::Move)
        message = tr("This run has no move %1. Give a move from %2 to %3.");
    else if (kind == Kind::Output)
        message = tr("This run prints no line %1. Give a line from %2 to %3.");
    const QString asked = number < Count(1) << 120 ? toGroupedDigits(number) : tr("that large");
    throw InputError(message.arg(asked, toGroupedDigits(first), toGroupedDigits(last))).with(RevealsTotals());
}

Count Position::stepIn(const Run& run) const
{
    requireIn(run);
    Count step = kind == Kind::End ? run.total().steps : run.stepOf(measureOf(kind), number);
    if (kind == Kind::Return) {
        const Call call = run.callNumbered(number);
        if (call.isUnfinished)
            throw InputError(tr("Call %1 never returns. Give end.").arg(toGroupedDigits(number)));
        step = call.returnStep();
    }
    return lines == 0 ? step : linesAway(run, step, lines);
}

} // namespace rlab
