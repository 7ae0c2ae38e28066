#include "marking/exercise.h"

#include "core/display_text.h"
#include "core/input_error.h"
#include "lessons/program/runner/run_options.h"
#include "tracing/process/sandbox.h"

#include <QDir>
#include <QFile>
#include <QStringDecoder>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

QByteArray readCaseFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || file.size() > qint64{RunLimits::maxInputMiB} << 20U)
        throw InputError(Exercise::tr("%1 cannot be opened, or is larger than %2 MiB.")
                             .arg(QDir::toNativeSeparators(path))
                             .arg(RunLimits::maxInputMiB),
                         u"cases"_s);
    // A file from Windows must give the same verdicts as any other.
    const QByteArray bytes = file.readAll();
    const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(bytes);
    return (marked ? QString(QStringDecoder(*marked)(bytes)).toUtf8() : QByteArray(bytes))
        .replace("\r\n", "\n")
        .replace('\r', '\n');
}

QList<Exercise::Case> readCases(const QString& path)
{
    const QDir folder(path);
    QList<Exercise::Case> cases;
    for (const QFileInfo& file : path.isEmpty()
                                     ? QFileInfoList()
                                     : folder.entryInfoList({u"*.in"_s, u"*.out"_s}, QDir::Files, QDir::Name)) {
        const QString stem = folder.filePath(file.completeBaseName());
        if (!QFileInfo::exists(stem + u".out"_s))
            throw InputError(Exercise::tr("%1 has no %2 beside it, with the output that is expected.")
                                 .arg(file.fileName(), file.completeBaseName() + u".out"_s),
                             u"cases"_s);
        if (file.suffix() == u"out")
            cases << Exercise::Case{file.completeBaseName(),
                                    QFileInfo::exists(stem + u".in"_s) ? readCaseFile(stem + u".in"_s)
                                                                       : QByteArray(),
                                    readCaseFile(file.filePath())};
    }
    if (cases.isEmpty())
        throw InputError(Exercise::tr("Name a folder that has NAME.in and NAME.out for each case."),
                         u"cases"_s);
    return cases;
}

void readPuzzleOptions(const OptionReader& options, bool isForClass, Exercise& exercise)
{
    for (const QString& size :
         isForClass ? options.text(u"discs"_s).split(u',') : QStringList{options.text(u"discs"_s)})
        exercise.discs << OptionReader({}, {{u"discs"_s, size}}).integer(u"discs"_s, 1, maxDiscs);
    std::ranges::sort(exercise.discs);
    exercise.discs.erase(std::ranges::unique(exercise.discs).begin(), exercise.discs.end());
    if (exercise.input && exercise.discs.size() > 1)
        throw InputError(
            Exercise::tr("One input fits only one number of discs. Give that number with --discs."),
            u"input"_s);

    if (exercise.discs.size() > 1 && !exercise.call.contains(u"{discs}") &&
        std::ranges::any_of(exercise.call, [](QChar letter) { return letter.isDigit(); }))
        throw InputError(Exercise::tr("Write {discs} in the call where the number of discs belongs."),
                         u"call"_s);

    const int goal = options.choice(u"goal"_s, {u"b"_s, u"c"_s, u"any"_s});
    exercise.goal = goal == 2 ? std::nullopt : std::optional(static_cast<Peg>('B' + goal));
    exercise.format.pattern = options.text(u"moves"_s);
    for (const QString& peg : options.has(u"pegs"_s) ? options.text(u"pegs"_s).split(u',') : QStringList())
        exercise.format.pegs << peg.trimmed();
    exercise.format.requireValid();
}

} // namespace

QList<OptionSpec> Exercise::optionSpecs(bool isForClass)
{
    QList<OptionSpec> specs = runOptionSpecs();
    specs.removeIf([isForClass](const OptionSpec& spec) {
        return spec.name == u"maze" || (isForClass && spec.name == u"source");
    });
    for (OptionSpec& spec : specs)
        spec.help = spec.name == u"source" ? tr("the program to judge; repeatable") : spec.help;
    specs.prepend({u"discs"_s, tr("Discs"), isForClass ? u"N,N…"_s : u"N"_s, isForClass ? u"1,3,6"_s : u"3"_s,
                   tr("the program gets it as input or as an argument, unless --input is given")});
    if (isForClass)
        specs << OptionSpec{u"cases"_s,
                            tr("Cases"),
                            u"FOLDER"_s,
                            {},
                            tr("for mark output: has NAME.in and NAME.out for each case")};
    return specs +
           QList<OptionSpec>{
               {u"goal"_s, tr("Goal"), u"PEG"_s, u"C"_s, tr("B, C or any")},
               {u"require-recursion"_s, {}, {}, {}, tr("fail a program in which no function calls itself")},
               {u"moves"_s,
                tr("Moves"),
                u"PATTERN"_s,
                {},
                tr("how a move is worded, such as '{disc}: {from} -> {to}'")},
               {u"pegs"_s, tr("Pegs"), u"A,B,C"_s, {}, tr("the names of the start, the spare and the goal")},
               {u"no-isolation"_s, {}, {}, {}, tr("run the programs with your own permissions")}};
}

Exercise Exercise::parse(std::optional<Puzzle> puzzle, const Options& options, bool isForClass)
{
    const OptionReader reader(optionSpecs(isForClass), options);
    const ProgramRequest request = requestFromOptions(options);
    Exercise exercise{puzzle};
    exercise.requiresRecursion = reader.has(u"require-recursion"_s);
    exercise.arguments = request.arguments;
    exercise.call = request.call;
    exercise.seconds = request.seconds;
    if (QFile own; !request.input && own.open(stdin, QIODevice::ReadOnly))
        exercise.input = own.read(qint64{RunLimits::maxInputMiB} << 20U);
    else if (reader.has(u"input"_s))
        exercise.input = request.input;

    for (const QString& name :
         puzzle ? QStringList{u"cases"_s} : u"discs goal moves pegs input"_s.split(u' ')) {
        if (reader.has(name))
            throw InputError(tr("This option does not apply to this kind of exercise."), name);
    }
    if (puzzle)
        readPuzzleOptions(reader, isForClass, exercise);
    else
        exercise.cases = readCases(reader.text(u"cases"_s));

    exercise.isolates = !reader.has(u"no-isolation"_s);
    if (exercise.isolates && !Sandbox::whyUnavailable().isEmpty())
        throw EnvironmentError(
            Sandbox::whyUnavailable() + u' ' +
            tr("Nothing was run. With --no-isolation, the programs run with your own permissions."));
    return exercise;
}

} // namespace rlab
