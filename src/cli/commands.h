#pragma once

#include "cli/console.h"
#include "core/options.h"

#include <functional>

namespace rlab {

struct Command {
    QString name;
    /// What follows the name in the help.
    QString usage;
    QString summary;
    /// Gets the arguments after the name. Throws InputError.
    std::function<ExitCode(const QStringList&)> execute;
};

QList<Command> commands();

ExitCode runCommand(const QStringList& arguments);
ExitCode listingCommand(const QStringList& arguments);
ExitCode countCommand(const QStringList& arguments);
ExitCode stateCommand(const QStringList& arguments);
ExitCode movesCommand(const QStringList& arguments);
ExitCode exportCommand(const QStringList& arguments);
ExitCode worksheetCommand(const QStringList& arguments);
ExitCode slidesCommand(const QStringList& arguments);
ExitCode checkCommand(const QStringList& arguments);
ExitCode markCommand(const QStringList& arguments);
ExitCode recordCommand(const QStringList& arguments);
ExitCode showCommand(const QStringList& arguments);
/// Runs when no command is given. Opens the window, with a file if one is named.
ExitCode openCommand(const QStringList& arguments);
ExitCode helpCommand();

OptionSpec atOption();
QList<OptionSpec> markOptions();

} // namespace rlab
