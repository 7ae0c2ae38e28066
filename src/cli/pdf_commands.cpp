#include "cli/application.h"
#include "cli/commands.h"
#include "cli/interruption.h"
#include "cli/lesson_call.h"
#include "core/input_error.h"
#include "export/export_request.h"
#include "export/worksheets/worksheet_pdf.h"
#include "lecture/lecture_storage.h"
#include "lessons/catalogue/catalogue.h"

#include <QCoreApplication>
#include <QDir>
#include <QEventLoop>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct PdfCommandsText {
    Q_DECLARE_TR_FUNCTIONS(PdfCommandsText)
};

void rejectExistingFiles(const QStringList& existing)
{
    if (!existing.isEmpty())
        throw InputError(PdfCommandsText::tr("%1 exists. Add --force to replace it, or choose another name.")
                             .arg(existing.first()));
}

ExitCode writePdf(const PdfJob::Plan& plan)
{
    if (const QDir folder = QFileInfo(plan.paths.first()).dir(); !folder.exists())
        throw InputError(PdfCommandsText::tr("There is no folder %1. Create it first.")
                             .arg(QDir::toNativeSeparators(folder.path())),
                         u"output"_s);
    startApplication(Needs::Drawing);
    QEventLoop loop;
    const InterruptionWatch watch([&loop] {
        reportError(PdfCommandsText::tr("The export was interrupted, and nothing was changed."));
        loop.exit(Failure);
    });
    const PdfJob job(plan);
    QObject::connect(&job, &PdfJob::finished, &loop, [&loop](PdfJob::Outcome outcome, const QString& message) {
        if (outcome != PdfJob::Outcome::Done)
            reportError(message);
        loop.exit(std::array{Success, InvalidInput, Failure}.at(static_cast<int>(outcome)));
    });
    return static_cast<ExitCode>(loop.exec());
}

} // namespace

ExitCode worksheetCommand(const QStringList& arguments)
{
    const LessonCall call = LessonCall::parse(arguments, Worksheet::optionSpecs());
    const Worksheet sheet = Worksheet::parse(call.commandOptions);
    if (baseOptions(*call.lesson, call.lessonOptions) != call.lessonOptions)
        throw InputError(
            PdfCommandsText::tr("A worksheet asks about the correct code. Leave out --break and --by-hand."));
    if (!sheet.replaces)
        rejectExistingFiles(sheet.existingFiles());
    return writePdf(worksheetPdf(sheet, *call.lesson, call.lessonOptions, call.makeRun(), stageFor));
}

QList<OptionSpec> slidesOptions()
{
    QList<OptionSpec> specs = ExportRequest::optionSpecs();
    specs.removeIf([](const OptionSpec& spec) { return spec.name != u"theme" && spec.name != u"force"; });
    specs.prepend({u"output"_s, {}, u"NAME.pdf"_s, {}, PdfCommandsText::tr("or -o")});
    return specs;
}

ExitCode slidesCommand(const QStringList& arguments)
{
    if (arguments.isEmpty() || arguments.first().startsWith(u'-'))
        throw InputError(PdfCommandsText::tr("Name a lecture file right after the command."));
    const OptionReader options(slidesOptions(), parseOptions(arguments, slidesOptions()));
    const QString path = options.text(u"output"_s);
    if (!path.endsWith(u".pdf", Qt::CaseInsensitive))
        throw InputError(PdfCommandsText::tr("Name the file to write, ending in .pdf."), u"output"_s);
    if (!options.has(u"force"_s) && QFileInfo::exists(path))
        rejectExistingFiles({QDir::toNativeSeparators(path)});
    const auto theme = static_cast<Theme::Kind>(options.choice(u"theme"_s, Theme::names()));
    const LoadedLecture loaded = readLectureFile(arguments.first(), lessonWithId);
    return writePdf(lecturePdf(loaded.lecture, loaded.runs, path, theme, stageFor));
}

} // namespace rlab
