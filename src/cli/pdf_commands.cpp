#include "cli/application.h"
#include "cli/commands.h"
#include "cli/interruption.h"
#include "cli/lesson_call.h"
#include "export/export_request.h"
#include "export/worksheet_pdf.h"
#include "lecture/lecture_storage.h"
#include "lessons/catalogue.h"
#include "trace/refusal.h"

#include <QDir>
#include <QEventLoop>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

void refuseToReplace(const QStringList& existing)
{
    if (!existing.isEmpty())
        throw Refusal(
            QObject::tr("%1 exists. Add --force to replace it, or choose another name.").arg(existing.first()));
}

ExitCode writePdf(const PdfJob::Plan& plan)
{
    if (const QDir folder = QFileInfo(plan.paths.first()).dir(); !folder.exists())
        throw Refusal(
            QObject::tr("There is no folder %1. Make it first.").arg(QDir::toNativeSeparators(folder.path())),
            u"output"_s);
    startApplication(Needs::Drawing);
    QEventLoop loop;
    const InterruptionWatch watch([&loop] {
        reportError(QObject::tr("The export was interrupted, and nothing was changed."));
        loop.exit(Failure);
    });
    const PdfJob job(plan);
    QObject::connect(&job, &PdfJob::finished, &loop, [&loop](PdfJob::Outcome outcome, const QString& message) {
        if (outcome != PdfJob::Outcome::Done)
            reportError(message);
        loop.exit(std::array{Success, Refused, Failure}.at(static_cast<int>(outcome)));
    });
    return static_cast<ExitCode>(loop.exec());
}

} // namespace

ExitCode worksheetCommand(const QStringList& arguments)
{
    const LessonCall call = LessonCall::parse(arguments, Worksheet::optionSpecs());
    const Worksheet sheet = Worksheet::parse(call.commandOptions);
    if (call.lesson->sound(call.lessonOptions) != call.lessonOptions)
        throw Refusal(
            QObject::tr("A worksheet asks about the sound listing. Leave out --break and --by-hand."));
    if (!sheet.replaces)
        refuseToReplace(sheet.filesInTheWay());
    return writePdf(worksheetPdf(sheet, *call.lesson, call.lessonOptions, call.makeRun(), stageFor));
}

QList<OptionSpec> slidesOptions()
{
    QList<OptionSpec> specs = ExportRequest::optionSpecs();
    specs.removeIf([](const OptionSpec& spec) { return spec.name != u"theme" && spec.name != u"force"; });
    specs.prepend({u"output"_s, {}, u"NAME.pdf"_s, {}, QObject::tr("or -o")});
    return specs;
}

ExitCode slidesCommand(const QStringList& arguments)
{
    if (arguments.isEmpty() || arguments.first().startsWith(u'-'))
        throw Refusal(QObject::tr("Name a lecture file right after the command."));
    const OptionReader options(slidesOptions(), parseOptions(arguments, slidesOptions()));
    const QString path = options.text(u"output"_s);
    if (!path.endsWith(u".pdf", Qt::CaseInsensitive))
        throw Refusal(QObject::tr("Name the file to write, ending in .pdf."), u"output"_s);
    if (!options.has(u"force"_s) && QFileInfo::exists(path))
        refuseToReplace({QDir::toNativeSeparators(path)});
    const auto theme = static_cast<Theme::Kind>(options.choice(u"theme"_s, Theme::names()));
    const LoadedLecture loaded = readLectureFile(arguments.first(), lessonWithId);
    return writePdf(lecturePdf(loaded.lecture, loaded.runs, path, theme, stageFor));
}

} // namespace rlab
