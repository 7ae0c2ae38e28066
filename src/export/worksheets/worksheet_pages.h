#pragma once

#include "export/worksheets/worksheet.h"
#include "trace/tree/call_tree.h"
#include "ui/stage/stage.h"

#include <QCoreApplication>

namespace rlab {

/// The pages of one version of a worksheet and its key. Lengths are pixels, at 96 to the inch.
struct WorksheetPages {
    Q_DECLARE_TR_FUNCTIONS(WorksheetPages)

public:
    QSizeF size;
    QString heading;
    QString keyHeading;
    int version = 1;
    SnapshotPtr start;
    QList<Question> questions;
    /// For each question, the step that it is asked at.
    QList<SnapshotPtr> figures;
    /// For a run with no picture, the call tree at each of those steps.
    QList<CallTree> trees;

    /// Set if the sheet asks for it to be drawn.
    std::optional<CallTree> wholeTree;

    /// May block. Throws InputError.
    static WorksheetPages of(const Worksheet& sheet, int version, const Lesson& lesson, const Run& run,
                             const std::stop_token& stop);

    int sheetPages() const;
    int keyPages() const;
    // Pages count from 0.
    void paintSheet(QPainter& painter, int page, Stage& stage) const;
    void paintKey(QPainter& painter, int page) const;

private:
    int listingPages() const;
    int questionPages() const;
    /// Returns the area below the page's heading.
    QRectF paintFrame(QPainter& painter, const QString& text, int page, int pages) const;
    /// Returns the area below the introduction.
    QRectF paintIntroduction(QPainter& painter, QRectF rest) const;
    void paintQuestion(QPainter& painter, const QRectF& rect, int index, Stage& stage) const;
    void paintTreeTask(QPainter& painter, QRectF rect, bool isSolved) const;
    void paintAnswer(QPainter& painter, QRectF rect, int index) const;
};

} // namespace rlab
