#include "cli/commands.h"

#include "cli/fields.h"
#include "cli/lesson_call.h"
#include "cli/terminal.h"
#include "core/input_error.h"
#include "playback/stack_model.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct TextCommandsText {
    Q_DECLARE_TR_FUNCTIONS(TextCommandsText)
};

QByteArray frameAsJson(const Snapshot& snapshot, int depth)
{
    const Frame frame = snapshot.fullFrame(depth);
    const auto asObject = [](const QList<Variable>& variables) {
        QJsonObject object;
        for (const Variable& variable : variables)
            object.insert(variable.name, variable.exact.isEmpty() ? variable.value : variable.exact);
        return object;
    };
    const QByteArray json =
        compactJson(QJsonObject{{u"function"_s, frame.function},
                                {u"arguments"_s, asObject(frame.arguments)},
                                {u"locals"_s, asObject(frame.locals)},
                                {u"line"_s, snapshot.run()->listing().numberOf(frame.line)}});
    const QByteArray values = snapshot.valuesAsJson(depth);
    return values.isEmpty() ? json : json.chopped(1) + ",\"values\":" + values + '}';
}

QString frameAsText(const Snapshot& snapshot, int depth)
{
    FrameCard card = FrameCard::of(snapshot, depth);
    card.frame = snapshot.fullFrame(depth);
    return card.inOneLine();
}

/// A run that had to be stopped is a failure, though what it did until then has been printed.
ExitCode finishWith(Console& console, const Run& run)
{
    const ExitCode code = console.finish();
    reportRemarks(run);
    const QString failure = run.failure();
    if (failure.isEmpty())
        return code;
    reportError(failure);
    return Failure;
}

} // namespace

ExitCode listingCommand(const QStringList& arguments)
{
    const LessonCall call = LessonCall::parse(arguments, {});
    const RunPtr run = call.makeRun();
    const auto* lesson = call.lesson->capability<HasWholeProgram>();
    Console console;
    console.writeLine(
        lesson ? lesson->wholeProgram(*run, {call.lesson->optionSpecs(), call.lessonOptions}).chopped(1)
               : run->listing().lines.join(u'\n'));
    return console.finish();
}

ExitCode runCommand(const QStringList& arguments)
{
    const LessonCall call = LessonCall::parse(arguments, {});
    Console console;
    StdioUser user(console);
    if (const auto* interactive = call.lesson->capability<Interactive>();
        interactive && interactive->runInteractively(call.lessonOptions, user))
        return console.finish();
    const RunPtr run = call.makeRun();
    if (const std::optional<Run::Streams> streams = run->streams()) {
        console.write({streams->output.constData(), static_cast<std::size_t>(streams->output.size())});
        console.flush();
        std::fwrite(streams->errors.constData(), 1, streams->errors.size(), stderr);
    } else {
        run->printAll([&console](std::string_view lines) { return console.writeLine(lines); });
    }
    return finishWith(console, *run);
}

ExitCode countCommand(const QStringList& arguments)
{
    const LessonCall call = LessonCall::parse(arguments, {jsonOption()});
    const RunPtr run = call.makeRun();
    const Fields fields = followedBy({{u"calls"_s, toDigits(run->total().calls)},
                                      {u"moves"_s, toDigits(run->total().moves)},
                                      {u"maxDepth"_s, QString::number(run->maxDepth())},
                                      {u"steps"_s, toDigits(run->total().steps)}},
                                     run->outcome());
    Console console;
    writeFields(console, fields, call.commandOptions.contains(u"json"_s));
    return finishWith(console, *run);
}

ExitCode stateCommand(const QStringList& arguments)
{
    const LessonCall call = LessonCall::parse(arguments, {atOption(), jsonOption()});
    if (!call.commandOptions.contains(u"at"_s))
        throw InputError(
            TextCommandsText::tr("Say where in the run with --at: start, end, step:K, call:K or move:K."));
    const RunPtr run = call.makeRun();
    const SnapshotPtr snapshot =
        run->snapshot(Position::fromOption({{atOption()}, call.commandOptions}, u"at"_s, *run).stepIn(*run));
    const int depth = snapshot->step().depth();
    const Fields fields = followedBy({{u"step"_s, toDigits(snapshot->index())},
                                      {u"calls"_s, toDigits(snapshot->done().calls)},
                                      {u"moves"_s, toDigits(snapshot->done().moves)},
                                      {u"depth"_s, QString::number(depth)}},
                                     snapshot->stageState());

    // The stack may be a million deep, so it is written a frame at a time.
    Console console;
    const bool asJson = call.commandOptions.contains(u"json"_s);
    const QString globals = QString::fromUtf8(snapshot->valuesAsJson(0));
    if (asJson) {
        console.writeLine(u'{' + jsonMembers(fields) +
                          (globals.isEmpty() ? QString() : u", \"globals\": "_s + globals) +
                          u", \"stack\": ["_s);
    } else {
        writeAsText(console, fields);
        if (globals.size() > 2)
            console.writeLine(u"globals: "_s + globals);
        console.writeLine(u"stack:"_s);
    }
    for (int outer = 1; outer <= depth; ++outer) {
        const QString frame =
            asJson ? QString::fromUtf8(frameAsJson(*snapshot, outer)) : frameAsText(*snapshot, outer);
        if (!console.writeLine(u"  "_s + frame + (asJson && outer < depth ? u","_s : QString())))
            break;
    }
    if (asJson)
        console.writeLine(u"]}"_s);
    console.flush();
    reportRemarks(*run);
    return console.finish();
}

} // namespace rlab
