#include "export/worksheets/worksheet_pdf.h"

#include "export/worksheets/worksheet_pages.h"

#include <QCoreApplication>

namespace rlab {
namespace {

struct WorksheetPdfText {
    Q_DECLARE_TR_FUNCTIONS(WorksheetPdfText)
};

} // namespace

PdfJob::Plan worksheetPdf(const Worksheet& sheet, const Lesson& lesson, const Options& options,
                          const RunPtr& known, const StageFactory& makeStage)
{
    const auto pagesOf = [=, &lesson](int part, const std::stop_token& stop) {
        const RunPtr run = known ? known : lesson.makeRun(options);
        const auto pages = std::make_shared<WorksheetPages>(
            WorksheetPages::of(sheet, sheet.firstVersion + part, lesson, *run, stop));

        QList<PdfJob::Page> all;
        for (int page = 0; page < pages->sheetPages(); ++page)
            all.append(
                {0, [=, &lesson](QPainter& painter) { pages->paintSheet(painter, page, *makeStage(lesson)); }});
        for (int page = 0; page < pages->keyPages(); ++page)
            all.append({1, [=](QPainter& painter) { pages->paintKey(painter, page); }});
        return all;
    };
    return {{sheet.path, sheet.keyPath()},
            sheet.title.isEmpty() ? WorksheetPdfText::tr("%1: worksheet").arg(lesson.title()) : sheet.title,
            sheet.paper,
            sheet.versions,
            pagesOf};
}

} // namespace rlab
