#include "marking/built_submission.h"

#include "core/display_text.h"
#include "core/input_error.h"
#include "lessons/program/model/program_run.h"
#include "tracing/backend.h"
#include "tracing/cpp/compiler_errors.h"
#include "tracing/source_files.h"

namespace rlab {
namespace {

QString lastMessagesIn(QByteArray errors)
{
    constexpr int maxBytes = 4000;
    return QString::fromUtf8(errors.replace("/tmp/work/", "").right(maxBytes)).trimmed();
}

} // namespace

BuiltSubmission::BuiltSubmission(const Submission& submission, const QString& entry, const Exercise& exercise,
                                 const QString& shared, std::stop_token stop)
    : m_exercise(exercise), m_stop(std::move(stop)), m_copy(submission, exercise)
{
    const auto copiesOf = [this](QStringList paths) {
        for (QString& path : paths)
            path = m_copy.files().filePath(path);
        return paths;
    };
    try {
        m_program = readSourcesWithCompanions(
            copiesOf(submission.namedSources.isEmpty() ? QStringList{entry} : submission.namedSources));
    } catch (const InputError& error) {
        throw InputError(
            QString(error.message()).remove(QDir::toNativeSeparators(m_copy.files().path() + u'/')));
    }
    // A header's own text may lead to a source outside the submission.
    const auto isOutside = [this](const QString& path) {
        return m_copy.files().relativeFilePath(path).startsWith(u"..");
    };
    if (std::ranges::any_of(m_program.sourcePaths, isOutside))
        m_program = readSources(m_program.sourcePaths.first(1));
    QStringList helpers = copiesOf(submission.helpersOf(entry));
    helpers.removeIf([this](const QString& path) { return m_program.sourcePaths.contains(path); });

    m_build = backendFor(m_program).buildPlain(
        {m_program, helpers, m_copy.files(), m_copy.built(), shared, m_copy.sandbox(), m_stop});
    m_program.errors = m_build.errors.replace(m_copy.files().path().toUtf8() + '/', "");
    if (m_build.job.command.isEmpty() && exercise.call.isEmpty())
        m_buildFailure = markForErrors(m_program);
}

Mark BuiltSubmission::markForErrors(ProgramTrace program) const
{
    constexpr int maxBytes = 4000;
    program.ending = ProgramTrace::Ending::NotCompiled;
    const Diagnostic first = backendFor(program).diagnosticsOf(program).value(0);
    const QString reason =
        tr("It does not compile. %1").arg(displayText(first.text(program.listing())).left(300));
    const bool isLinkers = comesFromLinker(program.errors);
    return {.verdict = Verdict::DoesNotBuild,
            .reason = reason,
            .messages =
                isLinkers
                    ? QString()
                    : QString::fromUtf8(program.errors.replace("/tmp/work/", "").left(maxBytes)).trimmed()};
}

Mark::Replay BuiltSubmission::replayOf(const Trial& trial) const
{
    QStringList sources;
    for (const QString& source : m_build.sources)
        sources << m_copy.files().relativeFilePath(source);
    return {sources, m_build.job, trial, {}};
}

std::optional<Mark> BuiltSubmission::failureOf(const ProcessResult& result) const
{
    using enum ProcessResult::Ending;
    const auto stopped = [](const QString& reason) { return Mark{Verdict::Stopped, reason}; };
    const auto crashed = [&result](const QString& cause) {
        return Mark{.verdict = Verdict::Crashed,
                    .reason = tr("It crashed: %1").arg(cause),
                    .messages = lastMessagesIn(result.errors)};
    };
    const bool lacksMemory = result.errors.contains("std::bad_alloc") || result.errors.contains("MemoryError");
    switch (lacksMemory && result.status != 0 ? MemoryLimit : result.ending) {
    case TimeLimit: return stopped(tr("It was still running after %n second(s).", nullptr, m_exercise.seconds));
    case MemoryLimit: return stopped(tr("It used more memory than is allowed."));
    case ProcessLimit: return stopped(tr("It started more processes than are allowed."));
    case OutputLimit: return stopped(tr("It printed or wrote more than is allowed."));
    case BadMemory: return crashed(tr("it used memory that is not its own, or its recursion never ends."));
    case BadArithmetic: return crashed(tr("it divided by zero."));
    case Exited: break;
    default: return crashed(tr("it was ended by signal %1.").arg(result.status));
    }
    // A program may return any status that it likes.
    if (result.status == 0 ||
        !(result.errors.contains("Traceback (") || result.errors.contains("Exception in thread")))
        return std::nullopt;
    ProgramTrace ended = m_program;
    ended.errors = result.errors;
    return crashed(displayText(backendFor(ended).uncaughtException(ended)).left(200));
}

BuiltSubmission::Outcome BuiltSubmission::run(const Trial& trial, int maxOutputBytes)
{
    if (!m_exercise.call.isEmpty())
        return runWithCall(trial);
    Sandbox::Job job = m_build.job;
    job.command << trial.arguments;
    job.readable << m_copy.built().path();
    job.copiedFolder = m_copy.files().path();
    job.input = trial.input;
    job.seconds = m_exercise.seconds;
    job.maxOutputBytes = maxOutputBytes;
    ProcessResult result = m_copy.sandbox().run(job, m_stop);
    m_build.isRecursive = m_build.isRecursive || result.errors.contains(PlainBuild::recursionMark);
    result.errors.replace(PlainBuild::recursionMark, "").replace(m_copy.built().path().toUtf8() + '/', "");
    return {result.output, failureOf(result),
            result.status != 0 &&
                (result.errors.contains("EOFError") || result.errors.contains("NoSuchElement"))};
}

BuiltSubmission::Outcome BuiltSubmission::runWithCall(const Trial& trial)
{
    const std::optional<ProgramTrace> trace = m_copy.record(replayOf(trial), m_exercise.seconds, m_stop);
    if (!trace)
        return {{},
                Mark{Verdict::DoesNotBuild,
                     tr("The call %1 could not be made in it.").arg(quoted(m_exercise.call))}};
    if (!trace->hasRun())
        return {{}, markForErrors(*trace)};
    const auto run = ProgramRun::of(*trace, {}, {});
    m_build.isRecursive =
        m_build.isRecursive ||
        std::ranges::any_of(run->facts().functions, [](const auto& function) { return function.isRecursive; });
    if (run->failure().isEmpty())
        return {trace->output, std::nullopt};
    using enum ProgramTrace::Ending;
    const bool hasCrashed = run->ending() <= Depth || run->ending() == Exception;
    return {trace->output, Mark{hasCrashed ? Verdict::Crashed : Verdict::Stopped, run->failure()}};
}

} // namespace rlab
