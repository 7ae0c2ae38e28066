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
    const auto pagesOf = [=, &lesson](int part, const std::stop_token&) {
        const RunPtr run = known ? known : lesson.makeRun(options);
        auto pages = std::make_shared<WorksheetPages>();
        pages->size = sheet.paper.sizePixels(PdfBook::pixelsPerInch);
        pages->title = lesson.title();
        pages->version = sheet.firstVersion + part;
        pages->start = run->snapshot(0);
        pages->questions = sheet.questionsOf(pages->version, lesson, *run);
        for (const Question& question : std::as_const(pages->questions)) {
            pages->figures << run->snapshot(question.step);
            if (!run->hasPicture())
                pages->trees << CallTree::of(*run, {question.step, {420, 220}});
        }

        QList<PdfJob::Page> all;
        for (int page = 0; page < pages->sheetPages(); ++page)
            all.append(
                {0, [=, &lesson](QPainter& painter) { pages->paintSheet(painter, page, *makeStage(lesson)); }});
        for (int page = 0; page < pages->keyPages(); ++page)
            all.append({1, [=](QPainter& painter) { pages->paintKey(painter, page); }});
        return all;
    };
    return {{sheet.path, sheet.keyPath()},
            WorksheetPdfText::tr("%1: worksheet").arg(lesson.title()),
            sheet.paper,
            sheet.versions,
            pagesOf};
}

} // namespace rlab
