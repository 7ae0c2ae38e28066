#include "cli/commands.h"

#include "cli/application.h"
#include "cli/interruption.h"
#include "cli/lesson_call.h"
#include "language/language.h"
#include "lessons/catalogue.h"
#include "trace/refusal.h"
#include "window/preferences.h"
#include "window/window_host.h"

#include <QApplication>
#include <QFileInfo>
#include <QSettings>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

void useSavedLanguage()
{
    QSettings settings;
    installLanguage(Preferences::read(settings).language);
}

ExitCode runWindow(const std::function<void(MainWindow&)>& prepare)
{
    startApplication(Needs::Window);
    // Ending in good order stops a running program or export, and clears its files away.
    const InterruptionWatch watch([] { QCoreApplication::exit(Failure); }, 500);
    useSavedLanguage();
    QSettings settings;
    const WindowHost host(settings, QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                                        u"/recovery"_s);
    prepare(host.window());
    host.window().show();
    return QApplication::exec() == 0 ? Success : Failure;
}

} // namespace

ExitCode showCommand(const QStringList& arguments)
{
    useSavedLanguage(); // A run keeps the words that it was made with.
    const LessonCall call = LessonCall::parse(arguments, {atOption()});
    // The run is made here, so that a wrong value is refused before any window opens.
    RunPtr run = call.makeRun();
    const Count step = OptionReader({atOption()}, call.commandOptions).position(u"at"_s, *run).stepIn(*run);
    return runWindow([&](MainWindow& window) {
        window.openRun(*call.lesson, call.lessonOptions, std::exchange(run, nullptr), step);
    });
}

ExitCode openCommand(const QStringList& arguments)
{
    if (arguments.isEmpty())
        return runWindow([](MainWindow&) {});

    if (!QFileInfo::exists(arguments.first())) {
        QStringList names;
        for (const Command& command : commands())
            names << command.name;
        throw Refusal(
            QObject::tr("%1 is neither a file nor a command. The commands are: %2. See recursion-lab --help.")
                .arg(quoted(arguments.first()), names.join(u", "_s)));
    }
    if (arguments.size() > 1 && !lessonForFile(arguments.first()).opens(arguments[1]))
        throw Refusal(
            QObject::tr("%1 is one argument too many. Name just the file.").arg(quoted(arguments[1])));
    return runWindow([&](MainWindow& window) { window.openFiles(arguments); });
}

} // namespace rlab
