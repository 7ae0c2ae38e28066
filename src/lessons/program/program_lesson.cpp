#include "lessons/program/program_lesson.h"

#include "lessons/maze/files/maze_reader.h"
#include "lessons/maze/maze_lesson.h"
#include "lessons/program/compiler_errors.h"
#include "lessons/program/program_examples.h"
#include "lessons/program/program_questions.h"
#include "lessons/program/recorder/source_files.h"
#include "trace/refusal.h"

#include <QObject>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

using DrawChoice = ProgramDrawing::Choice;

QStringList exampleNames()
{
    QStringList names;
    for (const ProgramExample& example : programExamples())
        names << example.name;
    return names;
}

void refuseProgramMixtures(const OptionReader& options)
{
    QStringList others;
    for (const QString& origin : {u"source"_s, u"open"_s, u"example"_s, u"trace"_s}) {
        options.refuseTogether(origin, others);
        others << origin;
    }
    for (const QString& name : {u"arg"_s, u"input"_s, u"maze"_s, u"seconds"_s}) {
        if (options.has(name) && !options.has(u"source"_s))
            throw Refusal(QObject::tr("It belongs to a program that is run. Name one with --source."), name);
    }
    options.refuseTogether(u"maze"_s, {u"input"_s});
}

void refuseUnknownFunctions(const ProgramTrace& trace, const QStringList& hidden)
{
    QStringList names;
    for (const TracedFunction& function : trace.functions)
        names << function.name;
    names.removeDuplicates();
    for (const QString& name : hidden) {
        if (!names.contains(name))
            throw Refusal(QObject::tr("The program has no function %1. Give one of: %2.")
                              .arg(quoted(name), names.join(u", "_s)),
                          u"hide"_s);
    }
}

} // namespace

QString ProgramLesson::id() const
{
    return u"program"_s;
}

QString ProgramLesson::title() const
{
    return QObject::tr("My program");
}

QString ProgramLesson::summary() const
{
    return QObject::tr("Step through your own C or C++");
}

QList<OptionSpec> ProgramLesson::optionSpecs() const
{
    const auto repeatable = [](OptionSpec spec) {
        spec.isRepeatable = true;
        return spec;
    };
    return {
        repeatable({u"source"_s,
                    QObject::tr("Source"),
                    u"FILE"_s,
                    {},
                    QObject::tr("compile it and run it, with your rights; repeatable"),
                    true}),
        repeatable({u"arg"_s,
                    QObject::tr("Arguments"),
                    u"TEXT"_s,
                    {},
                    QObject::tr("an argument for the program; repeatable")}),
        {u"input"_s,
         QObject::tr("Input"),
         u"FILE"_s,
         {},
         QObject::tr("the program's standard input; - passes this command's on"),
         true},
        {u"maze"_s,
         QObject::tr("Maze"),
         u"FILE"_s,
         {},
         QObject::tr("a maze that answers the program's questions"),
         true},
        {u"seconds"_s, QObject::tr("Time limit"), u"S"_s, QString::number(ProgramRequest::usualSeconds),
         QObject::tr("the time limit, 1 to 600")},
        {u"draw"_s, QObject::tr("Draw"), u"WHAT"_s, u"auto"_s,
         QObject::tr("what its output shows: %1").arg(ProgramDrawing::choiceNames().join(u", "_s))},
        repeatable({u"hide"_s,
                    QObject::tr("Functions"),
                    u"NAME"_s,
                    {},
                    QObject::tr("leave a helper function out; repeatable")}),
        {u"example"_s, QObject::tr("Example"), u"NAME"_s, {}, exampleNames().join(u", "_s), true},
        repeatable({u"open"_s, {}, u"FILE"_s, {}, QObject::tr("show a source without running it"), true}),
        {u"trace"_s, {}, u"TEXT"_s, {}, QObject::tr("a recorded run, as a lecture holds it")},
    };
}

QList<QuestionMaker> ProgramLesson::questionMakers(const Run& /*run*/) const
{
    return programQuestions();
}

Options ProgramLesson::selfContained(const Options& options, const Run& run) const
{
    const auto& program = static_cast<const ProgramRun&>(run);
    // A trace that was stored with folders in its errors is stored anew, without them.
    if (options.contains(u"trace"_s) && !program.trace().errors.contains('/'))
        return options;
    return withList({{u"trace"_s, program.storedTrace()}, {u"draw"_s, drawnAs(options)}}, u"hide"_s,
                    OptionReader({}, options).list(u"hide"_s));
}

RunPtr ProgramLesson::remake(const Options& options, const Run& run, const std::stop_token& /*stop*/) const
{
    return play(static_cast<const ProgramRun&>(run).trace(), options);
}

bool ProgramLesson::opens(const QString& path) const
{
    return isSource(path) || isHeader(path);
}

QString ProgramLesson::fileOption() const
{
    return u"open"_s;
}

std::shared_ptr<const ProgramRun> ProgramLesson::play(const ProgramTrace& trace, const Options& options)
{
    const auto choice = static_cast<DrawChoice>(ProgramDrawing::choiceNames().indexOf(drawnAs(options)));
    return ProgramRun::of(trace, ProgramDrawing::of(trace, choice), OptionReader({}, options).list(u"hide"_s));
}

QString ProgramLesson::drawnAs(const Options& options)
{
    const OptionReader reader(ProgramLesson().optionSpecs(), options);
    auto choice = static_cast<DrawChoice>(reader.choice(u"draw"_s, ProgramDrawing::choiceNames()));
    if (choice == DrawChoice::Automatic && reader.has(u"example"_s))
        choice = programExamples()[reader.choice(u"example"_s, exampleNames())].drawn;
    return ProgramDrawing::choiceNames()[static_cast<int>(choice)];
}

ProgramRequest ProgramLesson::requestOf(const OptionReader& options)
{
    ProgramRequest request{options.list(u"source"_s), options.list(u"arg"_s)};
    request.seconds = options.integer(u"seconds"_s, 1, 600);
    if (options.text(u"input"_s) == u"-")
        request.input.reset();
    else if (options.has(u"input"_s))
        request.input = readInputFile(options.text(u"input"_s));
    if (options.has(u"maze"_s))
        request.maze = readMazeFile(options.text(u"maze"_s));
    else if (options.choice(u"draw"_s, ProgramDrawing::choiceNames()) == static_cast<int>(DrawChoice::Maze))
        request.maze = static_cast<const MazeRun&>(*MazeLesson().makeRun({})).maze();
    return request;
}

std::optional<ProgramTrace> ProgramLesson::record(const ProgramRequest& request, const std::stop_token& stop)
{
    std::optional<ProgramTrace> trace = recordProgram(request, stop);
    if (!trace || trace->ending != ProgramTrace::Ending::NotCompiled)
        return trace;
    // The linker speaks of temporary files, so its errors are put in our own words.
    Listing none;
    const QByteArray errors = trace->errors.contains("undefined reference") ? errorsAsSteps(*trace, none).output
                                                                            : trace->errors.left(1 << 14);
    throw Refusal(QObject::tr("The program does not compile:") + u'\n' + QString::fromUtf8(errors).trimmed());
}

RunPtr ProgramLesson::solve(const OptionReader& options, const std::stop_token& stop) const
{
    refuseProgramMixtures(options);
    std::optional<ProgramTrace> trace;
    if (options.has(u"source"_s))
        trace = record(requestOf(options), stop);
    else if (options.has(u"open"_s))
        trace = readSources(withCompanions(options.list(u"open"_s)));
    else if (options.has(u"trace"_s))
        trace = ProgramTrace::decode(QByteArray::fromBase64(options.text(u"trace"_s).toLatin1()));
    else
        trace = traceOfExample(
            exampleNames()[options.has(u"example"_s) ? options.choice(u"example"_s, exampleNames()) : 0]);
    if (!trace)
        return nullptr;
    if (options.has(u"source"_s) || options.has(u"example"_s))
        refuseUnknownFunctions(*trace, options.list(u"hide"_s));
    return play(*trace, options.given());
}

} // namespace rlab
