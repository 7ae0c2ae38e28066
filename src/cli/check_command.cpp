#include "cli/commands.h"
#include "cli/fields.h"
#include "cli/interruption.h"
#include "cli/lesson_call.h"
#include "lessons/hanoi/tower_lesson.h"
#include "lessons/program/program_lesson.h"
#include "lessons/program/tower_verdict.h"
#include "trace/refusal.h"

using namespace Qt::StringLiterals;

namespace rlab {

QList<OptionSpec> checkOptions()
{
    QList<OptionSpec> specs = ProgramLesson().optionSpecs();
    specs.removeIf([](const OptionSpec& spec) {
        return !QStringList{u"source"_s, u"arg"_s, u"input"_s, u"seconds"_s}.contains(spec.name);
    });
    specs.prepend({u"discs"_s,
                   {},
                   u"N"_s,
                   u"3"_s,
                   QObject::tr("the program gets it on standard input, unless --input is named")});
    return specs;
}

ExitCode checkCommand(const QStringList& arguments)
{
    const auto* puzzle = dynamic_cast<const TowerLesson*>(&lessonNamed(arguments));
    if (!puzzle)
        throw Refusal(QObject::tr("Only a tower puzzle can be checked. Give hanoi or adjacent."));
    const Options given = parseOptions(arguments, checkOptions() + QList{jsonOption()});
    const OptionReader options(checkOptions() + ProgramLesson().optionSpecs(), given);
    if (!options.has(u"source"_s))
        throw Refusal(QObject::tr("Name the program to check with --source."));
    const int discs = options.integer(u"discs"_s, 1, mostDiscs);
    ProgramRequest request = ProgramLesson::requestOf(options);
    if (!options.has(u"input"_s))
        request.input = QByteArray::number(discs) + '\n';

    ProgramTrace trace;
    untilInterrupted([&](const std::stop_token& stop) {
        trace = ProgramLesson::record(request, stop).value_or(ProgramTrace());
    });
    const TowerVerdict verdict = TowerVerdict::of(trace, puzzle->puzzle(), discs);

    Console console;
    writeFields(console,
                {{u"moves"_s, toDigits(verdict.moves)},
                 {u"fewest"_s, toDigits(verdict.fewest)},
                 {u"legal"_s, verdict.isLegal},
                 {u"solved"_s, verdict.isSolved},
                 {u"minimal"_s, verdict.isMinimal()},
                 {u"adjacent"_s, verdict.keepsToNeighbours}},
                given.contains(u"json"_s));
    const ExitCode code = console.finish();
    if (verdict.fault.isEmpty())
        return code;
    reportError(verdict.fault);
    return Failure;
}

} // namespace rlab
