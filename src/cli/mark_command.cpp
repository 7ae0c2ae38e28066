#include "cli/commands.h"

#include "cli/application.h"
#include "cli/interruption.h"
#include "cli/lesson_call.h"
#include "cli/progress_line.h"
#include "lessons/catalogue/catalogue.h"
#include "lessons/hanoi/model/tower_lesson.h"
#include "tracing/process/subprocess.h"
#include "ui/marking/report_writer.h"

#include <QEventLoop>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct MarkCommandText {
    Q_DECLARE_TR_FUNCTIONS(MarkCommandText)
};

/// Returns what went wrong, or an empty string.
QString writeReport(const MarkedClass& marked, const QString& path, ProgressLine& progress)
{
    if (ReportWriter::needsDrawing(path))
        startApplication(Needs::Drawing);
    QEventLoop loop;
    QString problem = MarkCommandText::tr("Marking was interrupted.");
    const InterruptionWatch watch([&loop] { loop.quit(); });
    const ReportWriter writer(marked, path);
    QObject::connect(&writer, &ReportWriter::progressed, &loop, [&progress](int done, int total) {
        progress.show(MarkCommandText::tr("Writing the pages… %1%").arg(100 * done / total));
    });
    QObject::connect(&writer, &ReportWriter::finished, &loop, [&](const QString& found) {
        problem = found;
        loop.quit();
    });
    loop.exec();
    return problem;
}

} // namespace

QList<OptionSpec> markOptions()
{
    OptionSpec output{
        u"output"_s, {}, u"FILE"_s, {}, MarkCommandText::tr("or -o; ends in .csv or .html; repeatable")};
    output.isRepeatable = true;
    return QList{output} + Exercise::optionSpecs(true) +
           QList{OptionSpec{u"force"_s, {}, {}, {}, MarkCommandText::tr("replace what exists")}};
}

ExitCode markCommand(const QStringList& arguments)
{
    const QString kind = arguments.value(0).toLower();
    const Lesson* lesson = lessonWithId(kind);
    const auto* towers = lesson ? lesson->capability<TowerLesson>() : nullptr;
    if ((!towers && kind != u"output") || arguments.size() < 2 || arguments[1].startsWith(u'-'))
        throw InputError(MarkCommandText::tr(
            "Give hanoi, adjacent or output, and then the folder or the zip with the submissions."));
    const Options given = parseOptions(arguments.sliced(1), markOptions());
    const QStringList reports = OptionReader({}, given).list(u"output"_s);
    for (const QString& path : reports.isEmpty() ? QStringList(1) : reports)
        ReportWriter::requireWritable(path, given.contains(u"force"_s));
    const Exercise exercise =
        Exercise::parse(towers ? std::optional(towers->puzzle()) : std::nullopt, given, true);

    ProgressLine progress;
    MarkedClass marked;
    untilInterrupted([&](const std::stop_token& stop) {
        try {
            marked = MarkedClass::of(
                arguments[1], exercise,
                [&progress](int done, int total) {
                    progress.show(MarkCommandText::tr("Marking… %1 of %2").arg(done).arg(total));
                },
                stop);
        } catch (const Stopped&) {
            progress.replaceWith({});
        }
    });
    for (const QString& path : reports) {
        const QString problem = writeReport(marked, path, progress);
        progress.replaceWith({});
        if (!problem.isEmpty())
            throw EnvironmentError(problem);
    }
    Console console;
    console.writeLine(marked.summary());
    const ExitCode code = console.finish();
    return marked.isAllJudged() ? code : Failure;
}

} // namespace rlab
