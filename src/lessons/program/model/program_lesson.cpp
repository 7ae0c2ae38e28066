#include "lessons/program/model/program_lesson.h"

#include "core/input_error.h"
#include "lessons/program/model/program_examples.h"
#include "lessons/program/model/program_questions.h"
#include "tracing/source_files.h"

#include "core/display_text.h"
#include "core/text_encoding.h"
#include "lessons/program/model/program_run.h"
#include "lessons/program/model/source_run.h"
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

using DrawChoice = ProgramDrawing::Choice;

QByteArray encodingIn(const OptionReader& options)
{
    const QByteArray name = options.text(u"encoding"_s).trimmed().toLatin1();
    if (!name.isEmpty() && !TextEncoding(name).isKnown())
        throw InputError(
            ProgramLesson::tr("%1 is not a known encoding. Give one such as windows-1252, GBK or Shift_JIS.")
                .arg(quoted(options.text(u"encoding"_s))),
            u"encoding"_s);
    return name;
}

} // namespace

QString ProgramLesson::id() const
{
    return u"program"_s;
}

QString ProgramLesson::title() const
{
    return tr("My program");
}

QString ProgramLesson::titleOf(const Options& options, const Run& run) const
{
    return isExample(options) ? exampleIn(options).title : displayText(run.listing().files.first().name);
}

QString ProgramLesson::summary() const
{
    return tr("Step through your own C, C++, Python or Java");
}

QList<OptionSpec> ProgramLesson::optionSpecs() const
{
    const auto repeatable = [](OptionSpec spec) {
        spec.isRepeatable = true;
        return spec;
    };
    return {
        {u"draw"_s, tr("Draw"), u"WHAT"_s, u"auto"_s,
         tr("what the stage shows: %1").arg(ProgramDrawing::choiceNames().join(u", "_s))},
        repeatable({u"hide"_s, tr("Functions"), u"NAME"_s, {}, tr("leave a helper function out; repeatable")}),
        repeatable({u"variable"_s,
                    tr("Data"),
                    u"NAME=FORM"_s,
                    {},
                    tr("how the data stage shows it: %1; repeatable").arg(dataFormNames().join(u", "_s))}),
        {u"encoding"_s, tr("Encoding"), u"NAME"_s, {}, tr("of a source and its output, if that is not UTF-8")},
        {u"example"_s, tr("Example"), u"NAME"_s, {}, exampleNames().join(u", "_s), false, false, 3},
        {u"argument"_s,
         tr("Argument"),
         u"VALUE"_s,
         {},
         tr("what the example works on, such as 10"),
         false,
         false,
         3},
        {u"growth"_s,
         tr("Growth"),
         u"TABLE"_s,
         {},
         tr("measured growth, as SIZE:CALLS:DEPTH,…"),
         false,
         false,
         3},
        repeatable({u"open"_s, {}, u"FILE"_s, {}, tr("show a source without running it"), true}),
        {u"trace"_s, {}, u"TEXT"_s, {}, tr("a recorded run, as a lecture holds it")},
    };
}

QList<QuestionMaker> ProgramLesson::questionMakers(const Run& /*run*/) const
{
    return programQuestions();
}

Options ProgramLesson::withFilesEmbedded(const Options& options, const Run& run) const
{
    const auto& program = run.as<TracedRun>();
    // A stored trace whose errors contain folder names is stored again without them.
    if (options.contains(u"trace"_s) && !program.trace().errors.contains('/') &&
        !program.trace().errors.contains('\\'))
        return options;
    Options stored = options;
    if (isExample(options) && !options.contains(u"growth"_s))
        stored.insert(u"growth"_s, growthOfExample(exampleIn(options).name));
    if (stored.value(u"growth"_s).isEmpty())
        stored.remove(u"growth"_s);
    stored.remove(u"example"_s);
    stored.remove(u"argument"_s);
    stored.remove(u"open"_s);
    stored.insert(u"trace"_s, program.storedTrace());
    // Moves are counted only on the data stage, so a stop must keep that stage whatever a later release would
    // choose.
    const auto* played = dynamic_cast<const ProgramRun*>(&run);
    stored.insert(u"draw"_s, played && played->dataPlan() ? u"data"_s : drawnAs(options));
    return stored;
}

RunPtr ProgramLesson::remake(const Options& options, const Run& run, const std::stop_token& stop) const
{
    // An example changes with the listing's language.
    if (const ProgramExample example = exampleIn(options);
        isExample(options) && example.isRecordedWith(example.argumentIn(options)))
        return makeRun(options, stop);
    return play(run.as<TracedRun>().trace(), options);
}

bool ProgramLesson::recognisesName(const QString& path) const
{
    return isSource(path) || isHeader(path);
}

QString ProgramLesson::fileOption() const
{
    return u"open"_s;
}

std::shared_ptr<const TracedRun> ProgramLesson::play(ProgramTrace trace, const Options& options)
{
    const OptionReader reader({}, options);
    trace.setEncoding(encodingIn(reader));
    const auto choice = static_cast<DrawChoice>(ProgramDrawing::choiceNames().indexOf(drawnAs(options)));
    if (!trace.hasRun())
        return std::make_shared<SourceRun>(trace);
    const QString growth =
        options.value(u"growth"_s, isExample(options) ? growthOfExample(exampleIn(options).name) : QString());
    return ProgramRun::of(trace, ProgramDrawing::of(trace, choice), reader.list(u"hide"_s),
                          variableFormsIn(reader), MeasuredGrowth::parse(growth));
}

bool ProgramLesson::isExample(const Options& options)
{
    return !options.contains(u"trace"_s) && !options.contains(u"open"_s) && !options.contains(u"source"_s);
}

QString ProgramLesson::drawnAs(const Options& options)
{
    const OptionReader reader(ProgramLesson().optionSpecs(), options);
    auto choice = static_cast<DrawChoice>(reader.choice(u"draw"_s, ProgramDrawing::choiceNames()));
    if (choice == DrawChoice::Automatic && reader.has(u"example"_s))
        choice = exampleIn(options).drawn;
    return ProgramDrawing::choiceNames()[static_cast<int>(choice)];
}

void ProgramLesson::rejectUnknownNames(const ProgramTrace& trace, const OptionReader& options)
{
    QStringList names;
    for (const TracedFunction& function : trace.functions)
        names << function.name;
    names.removeDuplicates();
    for (const QString& name : options.list(u"hide"_s)) {
        if (!names.contains(name))
            throw InputError(
                tr("The program has no function %1. Give one of: %2.").arg(quoted(name), names.join(u", "_s)),
                u"hide"_s);
    }
    for (const QString& name : variableFormsIn(options).keys()) {
        if (!trace.sourceText().contains(
                QRegularExpression(uR"((?<!\w)%1(?!\w))"_s.arg(QRegularExpression::escape(name)))))
            throw InputError(tr("The program has no variable %1.").arg(quoted(name)), u"variable"_s);
    }
}

RunPtr ProgramLesson::solve(const OptionReader& options, const std::stop_token& /*stop*/) const
{
    options.rejectTogether(u"open"_s, {u"example"_s, u"argument"_s});
    options.rejectTogether(u"trace"_s, {u"open"_s, u"example"_s, u"argument"_s});
    ProgramTrace trace;
    if (options.has(u"open"_s))
        trace = readSourcesWithCompanions(options.list(u"open"_s));
    else if (options.has(u"trace"_s))
        trace = ProgramTrace::decode(QByteArray::fromBase64(options.text(u"trace"_s).toLatin1()));
    else
        trace = traceOfExample(options.given());
    if (options.has(u"example"_s))
        rejectUnknownNames(trace, options);
    return play(trace, options.given());
}

} // namespace rlab
