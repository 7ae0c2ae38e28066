#include "cli/lesson_call.h"

#include "cli/interruption.h"
#include "cli/terminal.h"
#include "core/input_error.h"
#include "lessons/catalogue/catalogue.h"

#include "cli/console.h"
#include "lessons/comparison/model/comparison_lesson.h"
#include "lessons/program/model/program_lesson.h"
#include "lessons/program/runner/run_options.h"
#include <QCommandLineParser>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

Options filterOptions(const Options& given, const QList<OptionSpec>& specs)
{
    Options kept;
    for (const OptionSpec& spec : specs) {
        if (given.contains(spec.name))
            kept.insert(spec.name, given[spec.name]);
    }
    return kept;
}

/// Splits at spaces, except within quotation marks of either kind. A backslash is part of a path.
QStringList splitWords(const QString& text)
{
    static const QRegularExpression word(uR"re((?:"[^"]*"|'[^']*'|\S)+)re"_s);
    static const QRegularExpression quotedPart(uR"re("([^"]*)"|'([^']*)')re"_s);
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(text))
        words << match.captured().replace(quotedPart, uR"(\1\2)"_s);
    return words;
}

/// Two runs step by what the option `by` or a position counts.
QString togetherBy(const Options& options)
{
    for (const QString& name : {u"at"_s, u"from"_s, u"to"_s, u"by"_s}) {
        const QString counted = options.value(name).section(u':', 0, 0).trimmed().toLower();
        if (counted == u"line")
            throw InputError(LessonCall::tr("Two runs step together by call or by move."), name);
        // As for one run, "by move" means by call where there are no moves.
        if (counted == u"call" || (counted == u"move" && name != u"by"))
            return counted;
    }
    return u"auto"_s;
}

} // namespace

const Lesson& lessonNamed(const QStringList& arguments)
{
    if (const CatalogueEntry* entry = findLesson(arguments.value(0).toLower());
        entry && entry != &comparisonEntry())
        return *entry->lesson;
    QStringList ids;
    for (const CatalogueEntry& entry : catalogue())
        ids << entry.lesson->id();
    if (arguments.isEmpty() || arguments.first().startsWith(u'-'))
        throw InputError(
            LessonCall::tr("Name a lesson right after the command, one of: %1.").arg(ids.join(u", "_s)));
    throw InputError(LessonCall::tr("There is no lesson %1. Give one of: %2.")
                         .arg(quoted(arguments.first()), ids.join(u", "_s)));
}

OptionSpec listingOption()
{
    return {u"listing"_s,
            {},
            u"LANGUAGE"_s,
            {},
            LessonCall::tr("of a lesson's code and of an example's: cpp, python or java")};
}

Options parseOptions(const QStringList& arguments, const QList<OptionSpec>& ownSpecs)
{
    const QList<OptionSpec> specs = ownSpecs + QList{listingOption()};
    QCommandLineParser parser;
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    QStringList allowed;
    for (const OptionSpec& spec : specs) {
        const QStringList names =
            spec.name == u"output" ? QStringList{u"o"_s, spec.name} : QStringList{spec.name};
        parser.addOption({names, spec.help, spec.valueName});
        allowed << u"--"_s + spec.name;
    }

    // The lesson's or file's name stands where the parser expects the program's.
    QString problem;
    if (!parser.parse(arguments))
        problem = parser.errorText();
    else if (!parser.positionalArguments().isEmpty())
        problem =
            LessonCall::tr("%1 is not part of any option.").arg(quoted(parser.positionalArguments().first()));
    if (!problem.isEmpty())
        throw InputError(LessonCall::tr("%1 The options here are: %2.").arg(problem, allowed.join(u", "_s)));

    Options given;
    for (const OptionSpec& spec : specs) {
        if (spec.isRepeatable)
            given = withList(given, spec.name, parser.values(spec.name));
        else if (parser.isSet(spec.name))
            given.insert(spec.name, spec.valueName.isEmpty() ? QString() : parser.value(spec.name));
    }
    if (const OptionReader reader(specs, given); reader.has(u"listing"_s)) {
        QStringList ids;
        for (const CodeLanguage language : listingLanguages())
            ids << CodeSyntax::of(language).id;
        setListingLanguage(listingLanguages()[reader.choice(u"listing"_s, ids)]);
        given.remove(u"listing"_s);
    }
    return given;
}

QList<OptionSpec> commandLineSpecsOf(const Lesson& lesson)
{
    return lesson.capability<ProgramLesson>() ? runOptionSpecs() + lesson.optionSpecs() : lesson.optionSpecs();
}

LessonCall LessonCall::parse(const QStringList& arguments, const QList<OptionSpec>& commandSpecs)
{
    const Lesson& lesson = lessonNamed(arguments);
    const QList<OptionSpec> lessonSpecs = commandLineSpecsOf(lesson);
    const Options given = parseOptions(arguments, lessonSpecs + commandSpecs);
    return {&lesson, filterOptions(given, lessonSpecs), filterOptions(given, commandSpecs)};
}

Options LessonCall::windowOptions() const
{
    return lesson->capability<ProgramLesson>() ? withoutRunOptions(lessonOptions) : lessonOptions;
}

RunPtr LessonCall::makeRun() const
{
    // The traced program gets the piped standard input, as it would if run directly.
    Options options = lessonOptions;
    if (options.contains(u"source"_s) && !options.contains(u"input"_s) && !options.contains(u"maze"_s) &&
        !StandardStreams::isTerminal(stdin))
        options.insert(u"input"_s, u"-"_s);
    RunPtr run;
    untilInterrupted([&](const std::stop_token& stop) {
        run = lesson->capability<ProgramLesson>() ? makeProgramRun(options, stop)
                                                  : lesson->makeRun(options, stop);
    });
    return run;
}

OptionSpec besideOption()
{
    return {u"beside"_s,
            {},
            u"'LESSON OPTIONS'"_s,
            {},
            LessonCall::tr("show and export: a second run, side by side")};
}

OpenRun LessonCall::makeRunToShow() const
{
    if (!commandOptions.contains(u"beside"_s))
        return {lesson, windowOptions(), makeRun()};
    LessonCall other;
    try {
        other = parse(splitWords(commandOptions[u"beside"_s]), {});
    } catch (const InputError& error) {
        throw InputError(error.message(), u"beside"_s);
    }
    const OpenRun left{lesson, windowOptions(), makeRun()};
    const auto run =
        ComparisonLesson::compare({{{left, {}}, {{other.lesson, other.windowOptions(), other.makeRun()}, {}}}},
                                  togetherBy(commandOptions));
    return comparisonLesson().withOptions(run);
}

void reportRemarks(const Run& run)
{
    for (const QString& remark : run.remarks())
        reportError(remark);
    if (!run.warning().isEmpty())
        reportError(run.warning());
}

} // namespace rlab
