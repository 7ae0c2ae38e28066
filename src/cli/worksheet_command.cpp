#include "cli/application.h"
#include "cli/commands.h"
#include "cli/interruption.h"
#include "cli/lesson_call.h"
#include "core/input_error.h"
#include "export/worksheets/worksheet_pdf.h"
#include "lessons/catalogue/catalogue.h"

#include <QCoreApplication>
#include <QDir>
#include <QEventLoop>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct WorksheetCommandText {
    Q_DECLARE_TR_FUNCTIONS(WorksheetCommandText)
};

void rejectExistingFiles(const QStringList& existing)
{
    if (!existing.isEmpty())
        throw InputError(
            WorksheetCommandText::tr("%1 exists. Add --force to replace it, or choose another name.")
                .arg(existing.first()));
}

ExitCode writePdf(const PdfJob::Plan& plan)
{
    if (const QDir folder = QFileInfo(plan.paths.first()).dir(); !folder.exists())
        throw InputError(WorksheetCommandText::tr("There is no folder %1. Create it first.")
                             .arg(QDir::toNativeSeparators(folder.path())),
                         u"output"_s);
    startApplication(Needs::Drawing);
    QEventLoop loop;
    const InterruptionWatch watch([&loop] {
        reportError(WorksheetCommandText::tr("The export was interrupted, and nothing was changed."));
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
        throw InputError(WorksheetCommandText::tr(
            "A worksheet asks about the correct code. Leave out --break and --by-hand."));
    if (!sheet.replaces)
        rejectExistingFiles(sheet.existingFiles());
    return writePdf(worksheetPdf(sheet, *call.lesson, call.lessonOptions, call.makeRun(), stageFor));
}

} // namespace rlab
