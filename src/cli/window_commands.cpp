#include "cli/commands.h"

#include "cli/application.h"
#include "cli/interruption.h"
#include "cli/lesson_call.h"
#include "core/input_error.h"
#include "core/language.h"
#include "lessons/catalogue/catalogue.h"
#include "ui/window/preferences.h"
#include "ui/window/window_host.h"

#include <QApplication>
#include <QCoreApplication>
#include <QFileInfo>
#include <QSettings>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct WindowCommandsText {
    Q_DECLARE_TR_FUNCTIONS(WindowCommandsText)
};

void useSavedLanguage()
{
    QSettings settings;
    const Preferences preferences = Preferences::read(settings);
    installLanguage(preferences.language);
    setListingLanguage(preferences.listing);
}

ExitCode runWindow(const std::function<void(MainWindow&)>& prepare)
{
    startApplication(Needs::Window);
    // A normal exit stops a running program or export, and removes its temporary files.
    const InterruptionWatch watch([] { QCoreApplication::exit(Failure); }, 500);
    QSettings settings;
    // A new application object has no translations yet.
    installLanguage(Preferences::read(settings).language);
    const WindowHost host(settings, QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                                        u"/recovery"_s);
    prepare(host.window());
    host.window().show();
    return QApplication::exec() == 0 ? Success : Failure;
}

} // namespace

ExitCode showCommand(const QStringList& arguments)
{
    useSavedLanguage(); // A run keeps the language that it was made in.
    const LessonCall call = LessonCall::parse(arguments, {atOption(), besideOption()});
    // The run is made here, so that a wrong value is reported before any window opens.
    OpenRun shown = call.makeRunToShow();
    const Count step =
        Position::fromOption({{atOption()}, call.commandOptions}, u"at"_s, *shown.run).stepIn(*shown.run);
    return runWindow([&](MainWindow& window) {
        window.lessonViews().open(*shown.lesson, shown.options, std::exchange(shown.run, nullptr), step);
    });
}

ExitCode openCommand(const QStringList& arguments)
{
    useSavedLanguage();
    if (arguments.isEmpty())
        return runWindow([](MainWindow&) {});

    if (!QFileInfo::exists(arguments.first())) {
        QStringList names;
        for (const Command& command : commands())
            names << command.name;
        throw InputError(WindowCommandsText::tr(
                             "%1 is not a file or a command. The commands are: %2. See recursion-lab --help.")
                             .arg(quoted(arguments.first()), names.join(u", "_s)));
    }
    if (arguments.size() > 1 &&
        !lessonForFile(arguments.first()).capability<OpensFiles>()->recognisesName(arguments[1]))
        throw InputError(WindowCommandsText::tr("%1 is one argument too many. Name just the file.")
                             .arg(quoted(arguments[1])));
    return runWindow([&](MainWindow& window) { window.openFiles(arguments); });
}

} // namespace rlab
