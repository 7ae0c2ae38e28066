#include "cli/commands.h"

#include "cli/fields.h"
#include "cli/interruption.h"
#include "cli/lesson_call.h"
#include "core/input_error.h"
#include "lessons/hanoi/model/tower_lesson.h"
#include "marking/fault_run.h"
#include "tracing/process/subprocess.h"

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct CheckCommandText {
    Q_DECLARE_TR_FUNCTIONS(CheckCommandText)
};

/// A run with probes can name the line of a crash, and the call that printed a move.
void explainFault(const Submission& submission, const Exercise& exercise, Mark& mark,
                  const std::stop_token& stop)
{
    if (mark.verdict != Verdict::Illegal && mark.verdict != Verdict::Crashed)
        return;
    const std::optional<ProgramTrace> trace = FaultRun::record(submission, mark, exercise, stop);
    const std::optional<FaultRun> fault = trace ? FaultRun::of(*trace, mark, exercise) : std::nullopt;
    const SnapshotPtr there = fault ? fault->run->snapshot(fault->faultStep) : nullptr;
    if (there && there->caption().isProblem && (mark.verdict == Verdict::Crashed || there->step().isMove))
        mark.reason = there->caption().headline + u". "_s + there->caption().reason;
}

Mark markSources(const QStringList& sources, const Exercise& exercise)
{
    Submission submission;
    try {
        submission = Submission::ofSources(sources);
    } catch (const InputError& error) {
        return {Verdict::NoProgram, error.message()};
    }
    Mark mark;
    untilInterrupted([&](const std::stop_token& stop) {
        try {
            mark = markSubmission(submission, exercise, stop);
            explainFault(submission, exercise, mark, stop);
        } catch (const Stopped&) {
            mark = {};
        }
    });
    return mark;
}

Fields fieldsOf(const Mark& mark)
{
    const auto orNull = [](const QString& text) { return text.isEmpty() ? QJsonValue() : text; };
    return {{u"moves"_s, toDigits(mark.moves.made)},
            {u"fewest"_s, toDigits(mark.moves.fewest)},
            {u"legal"_s, mark.moves.areLegal},
            {u"solved"_s, mark.moves.solve},
            {u"minimal"_s, mark.moves.solve && mark.moves.made == mark.moves.fewest},
            {u"adjacent"_s, mark.moves.areAdjacent},
            {u"recursive"_s, mark.isRecursive},
            {u"verdict"_s, orNull(verdictName(mark.verdict))},
            {u"reason"_s, mark.reason},
            {u"sizeFrom"_s, orNull(mark.sizeFrom)},
            {u"reading"_s, orNull(mark.reading)}};
}

} // namespace

ExitCode checkCommand(const QStringList& arguments)
{
    const auto* puzzle = lessonNamed(arguments).capability<TowerLesson>();
    if (!puzzle)
        throw InputError(CheckCommandText::tr("Only a tower puzzle can be checked. Give hanoi or adjacent."));
    const Options given = parseOptions(arguments, Exercise::optionSpecs(false) << jsonOption());
    if (!given.contains(u"source"_s))
        throw InputError(CheckCommandText::tr("Name the program to check with --source."));
    Mark mark;
    try {
        mark = markSources(OptionReader({}, given).list(u"source"_s),
                           Exercise::parse(puzzle->puzzle(), given, false));
    } catch (const EnvironmentError& error) {
        mark = {Verdict::NotJudged, error.message()};
    }

    const bool isRefused = mark.verdict == Verdict::DoesNotBuild || mark.verdict == Verdict::NoProgram;
    Console console;
    if (given.contains(u"json"_s) || (!isRefused && mark.verdict != Verdict::NotJudged))
        writeFields(console, fieldsOf(mark), given.contains(u"json"_s));
    const ExitCode code = console.finish();
    if (mark.verdict == Verdict::Correct)
        return code;
    reportError(isRefused ? (mark.reason + u'\n' + mark.messages).trimmed() : mark.reason);
    return isRefused ? InvalidInput : Failure;
}

} // namespace rlab
