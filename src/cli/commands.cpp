#include "cli/commands.h"

#include "export/export_request.h"
#include "export/worksheets/worksheet.h"
#include "lessons/catalogue/catalogue.h"

#include "cli/lesson_call.h"
#include "marking/exercise.h"
#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct CommandsText {
    Q_DECLARE_TR_FUNCTIONS(CommandsText)
};

QString helpRow(const QString& term, const QString& meaning, int termWidth)
{
    return u"  "_s + term.leftJustified(termWidth) + u' ' + meaning;
}

QString helpRow(const OptionSpec& option)
{
    const QString meaning = option.defaultValue.isEmpty()
                                ? option.help
                                : CommandsText::tr("%1 (default %2)").arg(option.help, option.defaultValue);
    return helpRow(u"--%1 %2"_s.arg(option.name, option.valueName), meaning, 21);
}

} // namespace

QList<Command> commands()
{
    return {
        {u"show"_s, u"LESSON [--at POS]"_s, CommandsText::tr("open the window on a lesson"), showCommand},
        {u"run"_s, u"LESSON"_s, CommandsText::tr("print the lesson's output"), runCommand},
        {u"count"_s, u"LESSON [--json]"_s, CommandsText::tr("total calls, moves, depth and steps"),
         countCommand},
        {u"state"_s, u"LESSON --at POS [--json]"_s, CommandsText::tr("counters, stack and stage at a position"),
         stateCommand},
        {u"listing"_s, u"LESSON [--listing LANGUAGE]"_s,
         CommandsText::tr("print the lesson's code as a whole program"), listingCommand},
        {u"moves"_s, u"hanoi|adjacent [N...]"_s,
         CommandsText::tr("fewest moves for each N, or for standard input"), movesCommand},
        {u"export"_s, u"LESSON -o FILE"_s, CommandsText::tr("pictures, slides, a film or a web page of a run"),
         exportCommand},
        {u"worksheet"_s, u"LESSON -o NAME.pdf"_s, CommandsText::tr("questions to print, with answers"),
         worksheetCommand},
        {u"slides"_s, u"LECTURE -o FILE"_s,
         CommandsText::tr("a lecture file's stops as a PDF, a web page or slides"), slidesCommand},
        {u"check"_s, u"hanoi|adjacent --source FILE"_s,
         CommandsText::tr("run a student's solution, and judge its moves"), checkCommand},
        {u"mark"_s, u"hanoi|adjacent|output FOLDER"_s,
         CommandsText::tr("judge a whole class, from a folder or a zip"), markCommand},
        {u"record"_s, u"program --source FILE"_s, CommandsText::tr("print a program's run as text for --trace"),
         recordCommand},
    };
}

OptionSpec atOption()
{
    return {u"at"_s, {}, u"POS"_s, u"start"_s, {}};
}

ExitCode helpCommand()
{
    constexpr int usageWidth = 48;
    QStringList lines{CommandsText::tr("Recursion Lab: step through recursion, forwards and back."),
                      {},
                      CommandsText::tr("Usage:")};
    lines << helpRow(u"recursion-lab [FILE]"_s,
                     CommandsText::tr("open the window; FILE is a lecture, a maze or a program's source"),
                     usageWidth);
    for (const Command& command : commands())
        lines << helpRow(u"recursion-lab %1 %2"_s.arg(command.name, command.usage), command.summary,
                         usageWidth);
    lines << u"  recursion-lab --help | --version"_s << QString()
          << CommandsText::tr(
                 "POS is start, end, step:K, call:K (call K has just begun), return:K (it has just returned),\n"
                 "move:K (move K has just been made) or output:K (line K has just been printed).");
    lines << QString() << CommandsText::tr("Every command takes:") << helpRow(listingOption())
          << helpRow(besideOption());
    for (const CatalogueEntry& entry : catalogue()) {
        lines << QString()
              << CommandsText::tr("LESSON %1: %2").arg(entry.lesson->id(), entry.lesson->summary());
        for (const OptionSpec& option : commandLineSpecsOf(*entry.lesson))
            lines << helpRow(option);
    }
    for (const auto& [command, options] :
         {std::pair{u"export"_s, ExportRequest::optionSpecs()},
          std::pair{u"worksheet"_s, Worksheet::optionSpecs()},
          std::pair{u"slides"_s, ExportRequest::lectureOptionSpecs()},
          std::pair{u"check"_s, Exercise::optionSpecs(false)}, std::pair{u"mark"_s, markOptions()}}) {
        lines << QString() << CommandsText::tr("Options of %1:").arg(command);
        for (const OptionSpec& option : options)
            lines << helpRow(option);
    }
    lines << QString()
          << CommandsText::tr("Exit status: 0 success, 1 failure while working, 2 wrong arguments or input.");

    Console console;
    console.writeLine(lines.join(u'\n'));
    return console.finish();
}

} // namespace rlab
