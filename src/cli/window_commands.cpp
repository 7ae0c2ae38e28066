#include "cli/commands.h"

#include "cli/application.h"
#include "cli/lesson_call.h"
#include "trace/refusal.h"
#include "window/main_window.h"

#include <QApplication>
#include <QFileInfo>
#include <QSettings>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

ExitCode runWindow(const std::function<void(MainWindow&)>& prepare)
{
    startApplication(Needs::Window);
    QSettings settings;
    MainWindow window(settings,
                      QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + u"/recovery"_s);
    prepare(window);
    window.show();
    return QApplication::exec() == 0 ? Success : Failure;
}

} // namespace

ExitCode showCommand(const QStringList& arguments)
{
    const LessonCall call = LessonCall::parse(arguments, {atOption()});
    // The run is made once here so that a wrong value is refused before any window opens.
    const Position position =
        OptionReader({atOption()}, call.commandOptions).position(u"at"_s, *call.makeRun());
    return runWindow(
        [&](MainWindow& window) { window.openLesson(*call.lesson, call.lessonOptions, position); });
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
    if (arguments.size() > 1)
        throw Refusal(
            QObject::tr("%1 is one argument too many. Name just the file.").arg(quoted(arguments[1])));
    return runWindow([&](MainWindow& window) { window.openFile(arguments.first()); });
}

} // namespace rlab
