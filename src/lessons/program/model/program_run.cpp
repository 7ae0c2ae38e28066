#include "lessons/program/model/program_run.h"

#include "core/display_text.h"
#include "lessons/program/model/fault_caption.h"
#include "lessons/program/model/program_snapshot.h"
#include "tracing/backend.h"
#include <ranges>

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
                                                 const QStringList& hidden, const VariableForms& forms,
                                                 MeasuredGrowth measured)
{
    Listing listing = trace.listing();
    TraceReplay replay =
        TraceReplay::of(trace, static_cast<int>(listing.lines.size()), hidden, drawing.moveEnds);
    for (qsizetype index = 0; index < trace.functions.size(); ++index) {
        if (const auto& facts = replay.facts.functions[index]; facts.calls > 0)
            listing.addFunction(trace.functions[index].line, facts.isRecursive);
    }
    const auto run =
        std::make_shared<ProgramRun>(trace, std::move(listing), std::move(drawing), std::move(replay));
    const ProgramDrawing::Data wish = run->m_drawing.data;
    if (wish == ProgramDrawing::Data::IfWorkedOn && !run->m_facts.strokes.empty()) {
        std::vector<int> steps;
        std::ranges::unique_copy(run->m_facts.strokes | std::views::transform(&ProgramFacts::Stroke::step),
                                 std::back_inserter(steps));
        run->m_showsStrokes = true;
        run->markMoves(steps);
    } else if (wish != ProgramDrawing::Data::Never) {
        auto plan = std::make_unique<DataPlan>(*run, forms);
        if (wish == ProgramDrawing::Data::Always || plan->hasFigures()) {
            run->m_dataPlan = std::move(plan);
            run->markMoves(run->m_facts.changeSteps);
        }
    }
    run->m_measured = std::move(measured);
    run->findWarning();
    return run;
}

ProgramRun::ProgramRun(const ProgramTrace& trace, Listing listing, ProgramDrawing drawing, TraceReplay replay)
    : TracedRun(trace, std::move(listing), std::move(replay.recording)),
      m_drawing(std::move(drawing)),
      m_facts(std::move(replay.facts)),
      m_history(std::move(replay.history))
{
    QHash<QString, QSet<QString>> owners;
    for (const TracedFunction& function : trace.functions)
        owners[function.shortName()] << function.name;
    for (const TracedFunction& function : trace.functions) {
        const bool isPlain = trace.language() == CodeLanguage::Java && owners[function.shortName()].size() == 1;
        m_shownNames << (isPlain ? function.shortName() : function.name);
    }
}

QString ProgramRun::uncaughtException() const
{
    return ending() == Ending::Exception ? displayText(backendFor(trace()).uncaughtException(trace())).left(200)
                                         : QString();
}

void ProgramRun::findWarning()
{
    for (int call = 0; call < recording().last().calls && m_warning.isEmpty(); ++call) {
        if (lacksResult(call)) {
            m_warning = tr("%1 reached line %2 without returning a value. What the program does next is "
                           "undefined, and may differ from build to build.")
                            .arg(functionOf(call).name,
                                 listing().lineName(lineOfStep(recording().call(call).returnStep)));
        }
    }
    if (const std::optional<StackOverflow>& overflow = trace().plainOverflow)
        m_warning = (describe(*overflow) + u' ' + m_warning).trimmed();
    if (const std::optional<Caption> fault = faultCaption(*this))
        m_warning = (fault->headline + u". "_s + fault->reason + u' ' + m_warning).trimmed();
}

bool ProgramRun::lacksResult(int call) const
{
    const int returned = recording().call(call).returnStep;
    return trace().language() != CodeLanguage::Python && factsOf(call).result == 0 &&
           !factsOf(call).wasUnwound && returned > 0 && functionOf(call).returnsValue &&
           functionOf(call).name != u"main" &&
           QStringView(listing().lines.value(lineOfStep(returned) - 1)).trimmed() == u"}";
}

const TracedFunction& ProgramRun::functionOf(int call) const
{
    return trace().functions[factsOf(call).function];
}

int ProgramRun::stepOfRecord(Moment moment) const
{
    return std::min(
        recording().last().steps,
        static_cast<int>(std::ranges::upper_bound(m_facts.moments, moment) - m_facts.moments.begin()));
}

QList<Variable> ProgramRun::argumentsOf(int call) const
{
    return StepValues::atStartOf(*this, call).argumentsOf(call);
}

QString ProgramRun::resultOf(int call) const
{
    constexpr int room = 120;
    const Moment moment = factsOf(call).result;
    if (moment == 0)
        return {};
    const DataView view(m_history, moment);
    return ValueText(view, trace()).brief(view.followed({.value = m_history.recordAt(moment).value}), room);
}

bool ProgramRun::isHelperCall(const Count& number) const
{
    const auto isRecursive = [this](int call) { return m_facts.functions[factsOf(call).function].isRecursive; };
    const int call = static_cast<int>(number) - 1;
    const int parent = recording().call(call).parent;
    if (parent == Recording::noCall || !isRecursive(parent))
        return false;
    // A call that leads to a recursion of its own is worth seeing.
    constexpr int callsLookedAt = 100;
    const int last = std::min(recording().latestCallAt(recording().lastStepOf(call)), call + callsLookedAt);
    return std::ranges::none_of(std::views::iota(call, last + 1), isRecursive);
}

QStringList ProgramRun::remarks() const
{
    QStringList remarks{backendFor(trace()).remarkOn(trace())};
    const auto foreign = std::ranges::find_if(
        trace().files, [](const SourceText& file) { return !file.foreignBytes.isEmpty(); });
    if (foreign != trace().files.end() && trace().encoding.isEmpty())
        remarks << tr("%1 is not UTF-8, so some of its letters look wrong here. It runs as it is. To read it, "
                      "name its "
                      "encoding in the Encoding menu or with --encoding.")
                       .arg(displayText(foreign->name));
    remarks.removeAll(QString());
    return remarks;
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
    QMap<QString, int> byName;
    for (int index = 0; index < trace().functions.size(); ++index) {
        if (const int calls = m_facts.functions[index].calls; calls > 0)
            byName[trace().functions[index].name] += calls;
    }
    return byName;
}

std::string_view ProgramRun::outputLine(int step, std::string& buffer) const
{
    if (trace().encoding.isEmpty())
        return printedLine(step);
    return buffer = trace().decoded(printedLine(step)).toStdString();
}

std::string_view ProgramRun::printedLine(int step) const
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
    const std::string_view line =
        printedLine(begun).substr(0, bytesPrintedBy(step) - bytesPrintedBy(begun - 1));
    return trace().encoding.isEmpty() ? displayOutput(line)
                                      : displayOutput(trace().decoded(line).toStdString());
}

int ProgramRun::depthOfRecursion() const
{
    return total().calls > 1 && functionOf(0).shortName() == u"main" ? 2 : 1;
}

Growth ProgramRun::growth() const
{
    return m_measured.asGrowth(*this);
}

QString ProgramRun::remarkOnCalls() const
{
    return depthOfRecursion() > 1 ? tr("with main") : QString();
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

} // namespace rlab
