#include "lessons/program/runner/run_options.h"

#include "core/input_error.h"
#include "lessons/maze/model/files/maze_reader.h"
#include "lessons/maze/model/maze_lesson.h"
#include "lessons/maze/model/maze_run.h"
#include "lessons/program/model/program_lesson.h"
#include "tracing/backend.h"

#include "lessons/program/runner/example_request.h"
#include "tracing/cpp/compiler_errors.h"
#include <QCoreApplication>
#include <QDir>
#include <QFile>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct RunOptionsText {
    Q_DECLARE_TR_FUNCTIONS(RunOptionsText)
};

QByteArray readInputFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(
            RunOptionsText::tr("%1 cannot be opened. Check the name.").arg(QDir::toNativeSeparators(path)),
            u"input"_s);
    constexpr qint64 limit = qint64{RunLimits::maxInputMiB} << 20U;
    QByteArray bytes = file.read(limit + 1);
    if (bytes.size() > limit)
        throw InputError(
            RunOptionsText::tr("It is larger than the limit of %1 MiB.").arg(RunLimits::maxInputMiB),
            u"input"_s);
    return bytes.isNull() ? QByteArray("") : bytes; // A null array would mean that no input was given.
}

} // namespace

QList<OptionSpec> runOptionSpecs()
{
    QList<OptionSpec> specs{
        {u"source"_s,
         RunOptionsText::tr("Source"),
         u"FILE"_s,
         {},
         RunOptionsText::tr("compile and run it with your permissions; repeatable"),
         true},
        {u"arg"_s,
         RunOptionsText::tr("Arguments"),
         u"TEXT"_s,
         {},
         RunOptionsText::tr("an argument for the program; repeatable")},
        {u"call"_s,
         RunOptionsText::tr("Call"),
         u"CALL"_s,
         {},
         RunOptionsText::tr("the call to make in a file that makes none, such as fib(6)")},
        {u"input"_s,
         RunOptionsText::tr("Input"),
         u"FILE"_s,
         {},
         RunOptionsText::tr("the program's standard input; - uses this command's input"),
         true},
        {u"maze"_s,
         RunOptionsText::tr("Maze"),
         u"FILE"_s,
         {},
         RunOptionsText::tr("a maze that answers the program's questions"),
         true},
        {u"seconds"_s, RunOptionsText::tr("Time limit"), u"S"_s, QString::number(RunLimits::defaultSeconds),
         RunOptionsText::tr("the time limit, 1 to 600")},
    };
    specs[0].isRepeatable = specs[1].isRepeatable = true;
    return specs;
}

ProgramRequest requestFromOptions(const Options& given)
{
    const OptionReader options(runOptionSpecs(), given);
    options.rejectTogether(u"maze"_s, {u"input"_s});
    ProgramRequest request{options.list(u"source"_s), options.list(u"arg"_s)};
    request.call = options.text(u"call"_s);
    request.seconds = options.integer(u"seconds"_s, 1, 600);
    if (options.text(u"input"_s) == u"-")
        request.input.reset();
    else if (options.has(u"input"_s))
        request.input = readInputFile(options.text(u"input"_s));

    const bool drawsMaze = ProgramLesson::drawnAs(given) == u"maze";
    if (options.has(u"maze"_s))
        request.maze = readMazeFile(options.text(u"maze"_s));
    else if (drawsMaze)
        request.maze = MazeLesson().makeRun({})->as<MazeRun>().maze();
    return request;
}

std::optional<ProgramTrace> recordCompilingProgram(const ProgramRequest& request, const std::stop_token& stop)
{
    std::optional<ProgramTrace> trace = recordProgram(request, stop);
    if (!trace || trace->ending != ProgramTrace::Ending::NotCompiled)
        return trace;
    QString errors = QString::fromUtf8(trace->errors.left(1 << 14));
    if (comesFromLinker(trace->errors)) {
        errors.clear();
        for (const Diagnostic& diagnostic : backendFor(*trace).diagnosticsOf(*trace))
            errors += diagnostic.text(trace->listing()) + u'\n';
    }
    QStringList hints;
    for (const Diagnostic& diagnostic : backendFor(*trace).diagnosticsOf(*trace))
        hints << diagnostic.hint;
    hints.removeDuplicates();
    hints.removeAll(QString());
    errors += hints.join(u'\n');
    throw InputError(RunOptionsText::tr("The program does not compile:") + u'\n' + errors.trimmed());
}

RunPtr makeProgramRun(const Options& options, const std::stop_token& stop)
{
    const OptionReader reader({}, options);
    if (!reader.has(u"source"_s)) {
        for (const OptionSpec& spec : runOptionSpecs()) {
            if (reader.has(spec.name))
                throw InputError(
                    RunOptionsText::tr("This option needs a program to run. Name one with --source."),
                    spec.name);
        }
        if (!needsRecording(options))
            return ProgramLesson().makeRun(options, stop);
    }
    for (const QString& other : {u"open"_s, u"example"_s, u"argument"_s, u"trace"_s})
        reader.rejectTogether(other, {u"source"_s});
    const std::optional<ProgramTrace> trace = reader.has(u"source"_s)
                                                  ? recordCompilingProgram(requestFromOptions(options), stop)
                                                  : recordExample(options, stop);
    if (!trace)
        return nullptr;
    ProgramLesson::rejectUnknownNames(*trace, reader);
    return ProgramLesson::play(*trace, options);
}

Options withoutRunOptions(Options options)
{
    if (options.contains(u"source"_s))
        options.insert(u"open"_s, options.value(u"source"_s));
    for (const OptionSpec& spec : runOptionSpecs())
        options.remove(spec.name);
    return options;
}

} // namespace rlab
