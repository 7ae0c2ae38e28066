#include "lessons/program/model/program_run.h"

#include "core/display_text.h"
#include "lessons/program/model/program_captions.h"
#include "tracing/format/rlab_format.h"

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

using Ending = ProgramTrace::Ending;

QString describe(const StackOverflow& overflow)
{
    return ProgramRun::tr(
               "In a normal build, this program would crash: its stack of %1 KiB would overflow at about depth "
               "%2, in %3. It ran here only because Recursion Lab gives it a larger stack.")
        .arg(toGroupedDigits(overflow.stackKiB), toGroupedDigits(overflow.depth), overflow.function);
}

} // namespace

std::shared_ptr<const ProgramRun> ProgramRun::of(const ProgramTrace& trace, ProgramDrawing drawing,
                                                 const QStringList& hidden)
{
    Listing listing = trace.listing();
    TraceReplay replay =
        TraceReplay::of(trace, static_cast<int>(listing.lines.size()), hidden, drawing.moveEnds);
    return std::make_shared<ProgramRun>(trace, std::move(listing), std::move(drawing), std::move(replay));
}

ProgramRun::ProgramRun(const ProgramTrace& trace, Listing listing, ProgramDrawing drawing, TraceReplay replay)
    : TracedRun(trace, std::move(listing), std::move(replay.recording)),
      m_records(trace.records),
      m_drawing(std::move(drawing)),
      m_facts(std::move(replay.facts))
{
    for (int call = 0; call < recording().last().calls && m_warning.isEmpty(); ++call) {
        if (lacksResult(call)) {
            m_warning = tr("%1 reached line %2 without returning a value. What the program does next is "
                           "undefined, and may differ from build to build.")
                            .arg(functionOf(call).name,
                                 this->listing().lineName(lineOfStep(recording().call(call).returnStep)));
        }
    }
    if (trace.plainOverflow)
        m_warning = (describe(*trace.plainOverflow) + u' ' + m_warning).trimmed();
}

bool ProgramRun::lacksResult(int call) const
{
    const int returned = recording().call(call).returnStep;
    return factsOf(call).result == 0 && !factsOf(call).wasUnwound && returned > 0 &&
           functionOf(call).returnsValue && functionOf(call).name != u"main" &&
           QStringView(listing().lines.value(lineOfStep(returned) - 1)).trimmed() == u"}";
}

const TracedFunction& ProgramRun::functionOf(int call) const
{
    return trace().functions[m_records.functionAt(factsOf(call).record)];
}

QString ProgramRun::valueAt(int textId) const
{
    return displayText(
        QString::fromUtf8(QByteArrayView(m_records.text(textId)))); // That drops RlabRounded too.
}

QList<Variable> ProgramRun::argumentsOf(int call) const
{
    const TracedFunction& function = functionOf(call);
    const quint32 changing = m_facts.changingParameters[m_records.functionAt(factsOf(call).record)];
    QList<Variable> arguments;
    const RecordReader::TextIds texts = m_records.argumentsAt(factsOf(call).record, function.parameters);
    for (int slot = 0; slot < function.parameters; ++slot)
        arguments << Variable{function.variables[slot], valueAt(texts[slot]), {}, (changing >> slot & 1U) == 0};
    return arguments;
}

QString ProgramRun::resultOf(int call) const
{
    return factsOf(call).result == 0 ? QString() : valueAt(factsOf(call).result);
}

const ProgramFacts::Change* ProgramRun::latestChange(int call, int slot, int step) const
{
    const ProgramFacts::Change bound{call * RlabMaxSlots + slot, step, std::numeric_limits<int>::max()};
    const auto next = std::ranges::upper_bound(m_facts.changes, bound);
    const bool isThere = next != m_facts.changes.begin() && std::prev(next)->variable == bound.variable &&
                         std::prev(next)->text != 0;
    return isThere ? &*std::prev(next) : nullptr;
}

QList<Variable> ProgramRun::localsOf(int call, int step) const
{
    const QStringList& names = functionOf(call).variables;
    QList<Variable> locals;
    for (int slot = 0; slot < names.size(); ++slot) {
        if (const ProgramFacts::Change* change = latestChange(call, slot, step))
            locals << Variable{names[slot], valueAt(change->text)};
    }
    return locals;
}

QList<Variable> ProgramRun::changedAt(int call, int step) const
{
    const QStringList& names = functionOf(call).variables;
    QList<Variable> changed;
    for (int slot = 0; slot < names.size(); ++slot) {
        if (const ProgramFacts::Change* change = latestChange(call, slot, step); change && change->step == step)
            changed << Variable{names[slot], valueAt(change->text)};
    }
    return changed;
}

int ProgramRun::repeatsAmong(int calls) const
{
    return static_cast<int>(std::ranges::lower_bound(m_facts.repeats, calls) - m_facts.repeats.begin());
}

int ProgramRun::bytesPrintedBy(int step) const
{
    const auto next = std::ranges::upper_bound(m_facts.printing, step, {}, &ProgramFacts::Printing::step);
    return next == m_facts.printing.begin() ? 0 : std::prev(next)->bytes;
}

int ProgramRun::memoHits() const
{
    return static_cast<int>(std::ranges::count(m_facts.repeatOfCall, Repeat::Kind::MemoHit, &Repeat::kind));
}

QMap<QString, int> ProgramRun::callsOfEachFunction() const
{
    std::vector<int> calls(trace().functions.size());
    for (const ProgramFacts::CallFacts& call : m_facts.calls)
        ++calls[m_records.functionAt(call.record)];
    QMap<QString, int> byName;
    for (int index = 0; index < trace().functions.size(); ++index) {
        if (calls[index] > 0)
            byName[trace().functions[index].name] += calls[index];
    }
    return byName;
}

std::string_view ProgramRun::outputLine(int step, std::string& /*buffer*/) const
{
    std::string_view line =
        std::string_view(trace().output.constData(), trace().output.size()).substr(bytesPrintedBy(step - 1));
    line = line.substr(0, line.find('\n'));
    return line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0));
}

QString ProgramRun::latestLineAt(int step) const
{
    const int lines = recording().cursorAt(step).outputLines;
    if (lines == 0)
        return {};
    const int begun = recording().cursorWhere(&Recording::Cursor::outputLines, lines).steps;
    std::string unused;
    return displayOutput(outputLine(begun, unused).substr(0, bytesPrintedBy(step) - bytesPrintedBy(begun - 1)));
}

QString ProgramRun::remarkOnCalls() const
{
    return total().calls > 1 && functionOf(0).name == u"main" ? tr("with main") : QString();
}

QString ProgramRun::failure() const
{
    return ending() == Ending::Exited ? QString() : Run::failure();
}

QJsonObject ProgramRun::outcome() const
{
    const QMap<QString, int> calls = callsOfEachFunction();
    QJsonObject functions;
    for (const auto [name, count] : calls.asKeyValueRange())
        functions.insert(name, QString::number(count));
    QJsonObject fields{{u"functions"_s, functions},
                       {u"repeats"_s, QString::number(m_facts.repeats.size())},
                       {u"memoHits"_s, QString::number(memoHits())},
                       {u"untraced"_s, QJsonValue::fromVariant(trace().untracedNames())}};
    QJsonObject reasons;
    for (const UntracedFunction& function : trace().untraced)
        reasons.insert(function.name, function.reason());
    if (!reasons.isEmpty())
        fields.insert(u"untracedReasons"_s, reasons);
    if (ending() == Ending::Exited)
        fields.insert(u"exitStatus"_s, trace().status);
    return fields;
}

SnapshotPtr ProgramRun::makeSnapshot(const Recording::Cursor& cursor) const
{
    return std::make_shared<ProgramSnapshot>(*this, cursor);
}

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

Frame ProgramSnapshot::frame(int depth) const
{
    const ProgramRun& run = programRun();
    const int call = callIndexAt(depth);
    Frame frame;
    frame.function = run.functionOf(call).name;
    frame.arguments = run.argumentsOf(call);
    frame.locals = run.localsOf(call, stepNumber());
    frame.label = frame.shortSignature(20);
    frame.line = lineAt(depth);
    frame.repeat = run.repeatOf(call);
    if (frame.repeat.kind == Repeat::Kind::MemoHit)
        frame.promise =
            ProgramRun::tr("uses the result that call %1 worked out").arg(toGroupedDigits(frame.repeat.call));
    else if (frame.repeat.kind != Repeat::Kind::None)
        frame.promise =
            ProgramRun::tr("has the same arguments as call %1").arg(toGroupedDigits(frame.repeat.call));
    if (depth == step().level && step().kind == StepKind::Return)
        frame.lineValues = frame.result = run.resultOf(call);
    else if (const QList<Variable> changed = run.changedAt(call, lastStepAt(depth)); changed.size() == 1)
        frame.lineValues = changed.first().name + u'=' + changed.first().value;
    return frame;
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
    if (run.hasPicture())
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
