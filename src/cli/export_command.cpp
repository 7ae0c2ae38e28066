#include "cli/commands.h"

#include "cli/application.h"
#include "cli/interruption.h"
#include "cli/lesson_call.h"
#include "cli/terminal.h"
#include "core/input_error.h"
#include "export/exporter.h"
#include "lecture/lecture_storage.h"
#include "lessons/catalogue/catalogue.h"

#include <QCoreApplication>
#include <QEventLoop>

#include "cli/progress_line.h"
#include <cstdio>

namespace rlab {
namespace {

struct ExportCommandText {
    Q_DECLARE_TR_FUNCTIONS(ExportCommandText)
};

ExitCode runExport(const Storyboard& board)
{
    startApplication(Needs::Drawing);
    std::unique_ptr<Exporter> exporter;
    const InterruptionWatch watch([&exporter] { exporter->cancel(); });
    exporter = std::make_unique<Exporter>(board, stageFor);
    if (!board.remark.isEmpty())
        reportError(board.remark);
    // On a terminal, this remark is part of the final message.
    if (const QString remark = exporter->destination().leftoverFileWarning();
        !remark.isEmpty() && !StandardStreams::isTerminal(stderr))
        reportError(remark);

    QEventLoop loop;
    ProgressLine progress;
    QObject::connect(exporter.get(), &Exporter::progressed, &loop, [&progress](int done, int total) {
        progress.show(ExportCommandText::tr("Exporting… %1%").arg(100 * done / total));
    });
    QObject::connect(
        exporter.get(), &Exporter::finished, &loop, [&](Exporter::Outcome outcome, const QString& message) {
            const bool isDone = outcome == Exporter::Outcome::Done;
            progress.replaceWith(isDone ? message : QString());
            // Ctrl+C also ends ffmpeg. Report the interruption, not an ffmpeg failure.
            if (!isDone)
                reportError(InterruptionWatch::hasHappened()
                                ? ExportCommandText::tr("The export was interrupted, and nothing was changed.")
                                : message);
            loop.exit(isDone ? Success : Failure);
        });
    return static_cast<ExitCode>(loop.exec());
}

} // namespace

ExitCode exportCommand(const QStringList& arguments)
{
    const LessonCall call = LessonCall::parse(arguments, ExportRequest::optionSpecs() << besideOption());
    const OpenRun shown = call.makeRunToShow();
    const Storyboard board =
        Storyboard::plan(*shown.lesson, shown.run, ExportRequest::parse(call.commandOptions, *shown.run));
    reportRemarks(*shown.run);
    return runExport(board);
}

ExitCode slidesCommand(const QStringList& arguments)
{
    if (arguments.isEmpty() || arguments.first().startsWith(u'-'))
        throw InputError(ExportCommandText::tr("Name a lecture file right after the command."));
    const ExportRequest request =
        ExportRequest::parseForLecture(parseOptions(arguments, ExportRequest::lectureOptionSpecs()));
    const LoadedLecture loaded = readLectureFile(arguments.first(), lessonWithId);
    return runExport(Storyboard::plan(loaded.lecture, loaded.runs, request));
}

} // namespace rlab
