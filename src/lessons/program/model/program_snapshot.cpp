#include "lessons/program/model/program_snapshot.h"

#include "lessons/program/model/data/data_words.h"
#include "lessons/program/model/program_captions.h"
#include "lessons/program/model/step_changes.h"
#include "tracing/values/value_json.h"

namespace rlab {

ProgramSnapshot::ProgramSnapshot(const ProgramRun& run, const Recording::Cursor& cursor)
    : RecordedSnapshot(run, cursor), m_programRun(run)
{
    const ProgramDrawing& drawing = run.drawing();
    if (!drawing.maze)
        return;
    const auto next = std::ranges::upper_bound(drawing.walked, run.bytesPrintedBy(cursor.steps), {},
                                               &MazeWalk::Progress::bytes);
    m_walk = drawing.maze->snapshot(next == drawing.walked.begin() ? 0 : std::prev(next)->steps);
}

Towers ProgramSnapshot::towers() const
{
    const std::optional<TowerOutput>& output = programRun().drawing().towers;
    return output ? output->after(static_cast<int>(done().moves)) : Towers();
}

std::optional<TowerMove> ProgramSnapshot::rejectedMove() const
{
    const std::optional<TowerOutput>& output = programRun().drawing().towers;
    return output && isIllegalMove() ? std::optional(output->moves()[output->legalMoves()]) : std::nullopt;
}

int ProgramSnapshot::lastStepAt(int depth) const
{
    return depth == step().level ? stepNumber() : programRun().factsOf(callIndexAt(depth + 1)).callerStep;
}

Frame ProgramSnapshot::frame(int depth) const
{
    const ProgramRun& run = programRun();
    const int call = callIndexAt(depth);
    constexpr int cardRoom = 60;
    Frame frame;
    frame.function = run.shownNameOf(call);
    frame.arguments = run.argumentsOf(call);
    frame.locals = StepValues(run, stepNumber()).localsOf(call, frame.arguments, cardRoom);
    frame.label = frame.shortSignature(20);
    frame.line = lineAt(depth);
    frame.repeat = run.repeatOf(call);
    if (frame.repeat.kind == Repeat::Kind::MemoHit && frame.repeat.call == 0)
        frame.promise = ProgramRun::tr("uses a result from its cache");
    else if (frame.repeat.kind == Repeat::Kind::MemoHit)
        frame.promise =
            ProgramRun::tr("uses the result that call %1 worked out").arg(toGroupedDigits(frame.repeat.call));
    else if (frame.repeat.kind != Repeat::Kind::None)
        frame.promise =
            ProgramRun::tr("has the same arguments as call %1").arg(toGroupedDigits(frame.repeat.call));
    if (depth == step().level && step().kind == StepKind::Return)
        frame.lineValues = frame.result = run.resultOf(call);
    else if (const QList<Variable> changed = changedVariables(run, call, lastStepAt(depth));
             changed.size() == 1)
        frame.lineValues = changed.first().name + u'=' + changed.first().value;
    return frame;
}

int ProgramSnapshot::valuesInFull() const
{
    return std::clamp(2'000'000 / std::max(1, step().level), 100, 200'000);
}

Frame ProgramSnapshot::fullFrame(int depth) const
{
    const int call = callIndexAt(depth);
    Frame full = frame(depth);
    full.function = programRun().functionOf(call).name;
    full.arguments = StepValues::atStartOf(programRun(), call).argumentsOf(call, valuesInFull());
    full.locals = StepValues(programRun(), stepNumber()).localsOf(call, full.arguments, valuesInFull());
    return full;
}

QByteArray ProgramSnapshot::valuesAsJson(int depth) const
{
    const StepValues values(programRun(), stepNumber());
    QList<NamedPlace> variables = depth == 0 ? values.view().globals() : values.variablesOf(callIndexAt(depth));
    // Static variables of different functions may have one name.
    QHash<QString, int> uses;
    for (NamedPlace& variable : variables) {
        if (const int use = ++uses[variable.name]; use > 1)
            variable.name += u'#' + QString::number(use);
    }
    return variablesAsJson(values.view(), programRun().trace(), variables, valuesInFull());
}

int ProgramSnapshot::resumeLineAt(int depth) const
{
    const Recording& recording = programRun().recording();
    const int line = lineAt(depth);
    // Storing a result and printing are steps of their own, still on the line that made the call.
    constexpr int stepsLookedAt = 8;
    const int returned = recording.lastStepOf(callIndexAt(depth + 1));
    for (int next = returned + 1; next <= std::min(returned + stepsLookedAt, recording.last().steps); ++next) {
        const StepKind kind = recording.event(next).kind();
        if (kind == StepKind::Call)
            break;
        if (programRun().lineOfStep(next) != line)
            return programRun().lineOfStep(next);
        if (kind == StepKind::Return)
            break;
    }
    return line;
}

Caption ProgramSnapshot::caption() const
{
    return programCaption(*this);
}

std::optional<Snapshot::Counter> ProgramSnapshot::counterForMoves() const
{
    const ProgramRun& run = programRun();
    if (run.hasMoves() && (!run.dataPlan() || run.facts().repeats.empty()))
        return std::nullopt;
    return Counter{ProgramRun::tr("Repeats"), run.repeatsAmong(static_cast<int>(done().calls)),
                   run.repeatsAmong(run.recording().last().calls)};
}

std::optional<QString> ProgramSnapshot::unfinishedLine() const
{
    return programRun().latestLineAt(stepNumber());
}

QString ProgramSnapshot::stageInWords() const
{
    if (m_walk)
        return m_walk->stageInWords();
    if (programRun().drawing().towers)
        return towers().inWords();
    if (programRun().dataPlan())
        return dataInWords(*this);
    if (programRun().showsStrokes())
        return ProgramRun::tr("The turtle has drawn %1 stroke(s).", nullptr, pluralSelector(done().moves))
            .arg(toGroupedDigits(done().moves));
    if (!programRun().hasPicture())
        return step().level > 0 ? frame(step().level).briefSignature() : QString();
    return ProgramRun::tr("%1 piece(s) of the line are final.", nullptr, pluralSelector(done().moves))
        .arg(toGroupedDigits(done().moves));
}

QJsonObject ProgramSnapshot::stageState() const
{
    if (m_walk)
        return m_walk->stageState();
    return programRun().drawing().towers ? towers().asJson() : QJsonObject();
}

} // namespace rlab
