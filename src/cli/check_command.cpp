#include "cli/commands.h"
#include "cli/fields.h"
#include "cli/interruption.h"
#include "cli/lesson_call.h"
#include "core/input_error.h"
#include "lessons/hanoi/model/tower_lesson.h"
#include "lessons/program/runner/run_options.h"
#include "marking/tower_verdict.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct CheckCommandText {
    Q_DECLARE_TR_FUNCTIONS(CheckCommandText)
};

} // namespace

QList<OptionSpec> checkOptions()
{
    QList<OptionSpec> specs = runOptionSpecs();
    specs.removeIf([](const OptionSpec& spec) { return spec.name == u"maze"; });
    specs.prepend({u"discs"_s,
                   {},
                   u"N"_s,
                   u"3"_s,
                   CheckCommandText::tr("the program gets it on standard input, unless --input is given")});
    return specs;
}

ExitCode checkCommand(const QStringList& arguments)
{
    const auto* puzzle = lessonNamed(arguments).capability<TowerLesson>();
    if (!puzzle)
        throw InputError(CheckCommandText::tr("Only a tower puzzle can be checked. Give hanoi or adjacent."));
    const Options given = parseOptions(arguments, checkOptions() + QList{jsonOption()});
    const OptionReader options(checkOptions(), given);
    if (!options.has(u"source"_s))
        throw InputError(CheckCommandText::tr("Name the program to check with --source."));
    const int discs = options.integer(u"discs"_s, 1, maxDiscs);
    ProgramRequest request = requestFromOptions(given);
    if (!options.has(u"input"_s))
        request.input = QByteArray::number(discs) + '\n';

    ProgramTrace trace;
    untilInterrupted([&](const std::stop_token& stop) {
        trace = recordCompilingProgram(request, stop).value_or(ProgramTrace());
    });
    const TowerVerdict verdict = TowerVerdict::of(trace, puzzle->puzzle(), discs);

    Console console;
    writeFields(console,
                {{u"moves"_s, toDigits(verdict.moves)},
                 {u"fewest"_s, toDigits(verdict.fewest)},
                 {u"legal"_s, verdict.isLegal},
                 {u"solved"_s, verdict.isSolved},
                 {u"minimal"_s, verdict.isMinimal()},
                 {u"adjacent"_s, verdict.usesOnlyNeighbours}},
                given.contains(u"json"_s));
    const ExitCode code = console.finish();
    if (verdict.fault.isEmpty())
        return code;
    reportError(verdict.fault);
    return Failure;
}

} // namespace rlab
