#include "export/worksheets/worksheet_pages.h"

#include "core/input_error.h"
#include "export/frame_painter.h"
#include "export/pdf/pdf_book.h"
#include "practice/round.h"
#include "ui/panes/code/code_layout.h"
#include "ui/panes/stack_pane.h"
#include "ui/panes/tree/tree_painter.h"
#include "ui/theme/drawing.h"

#include "trace/position.h"
#include <QPainter>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// The first of a sheet's blocks holds the listing, and each of the others a question.
constexpr int blocksOnAPage = 3;
constexpr int answersOnAPage = 5;

Theme paperTheme(qreal scale = 1)
{
    Theme theme = Theme::contrast();
    theme.scale = scale;
    return theme;
}

QString letterOf(qsizetype choice)
{
    return u"(%1)"_s.arg(QChar(u'a' + static_cast<int>(choice)));
}

/// Draws wrapped text at the top of `rest`, and removes the used height from `rest`.
void flowText(QPainter& painter, QRectF& rest, const QString& text, const QFont& font, qreal gap)
{
    painter.setFont(font);
    painter.setPen(paperTheme().ink);
    QRectF taken;
    painter.drawText(rest, Qt::TextWordWrap | Qt::TextDontClip, text, &taken);
    rest.setTop(taken.bottom() + gap);
}

/// A listing longer than this gets pages of its own, before the questions.
constexpr int linesInABlock = 30;
constexpr int linesOnAPage = 60;
/// A listing is wrapped at these widths, for half a page and a whole page, so its rows can be counted without a
/// font.
constexpr int columnsInABlock = 52;
constexpr int columnsOnAPage = 100;

int rowsOf(const Listing& listing, int columns)
{
    int rows = 0;
    for (const QString& line : listing.lines)
        rows += static_cast<int>(wrapLine(line, columns).size());
    return rows;
}

bool needsOwnPages(const Listing& listing)
{
    return rowsOf(listing, columnsInABlock) > linesInABlock;
}

/// Splits the listing into parts and paints one in each column, starting with part `first`.
void paintListing(QPainter& painter, const QRectF& rect, const SnapshotPtr& start, int columns, qreal height,
                  int first = 0)
{
    const RenderState renderState{Motion::still(start), 0, paperTheme(0.72)};
    const qreal width = rect.width() / columns;
    const Listing& listing = start->run()->listing();
    const CodeLayout layout(listing, {width, height}, renderState.theme,
                            needsOwnPages(listing) || columns == 1 ? columnsOnAPage : columnsInABlock);
    const qreal part =
        (needsOwnPages(listing) ? linesOnAPage : std::floor(rect.height() / layout.rowHeight())) *
        layout.rowHeight();
    for (int index = 0; index < columns; ++index) {
        painter.save();
        painter.translate(rect.left() + index * width, rect.top() - (first + index) * part);
        layout.paint(painter, renderState, {0, (first + index) * part, width, part});
        painter.restore();
    }
}

void paintStackFigure(QPainter& painter, const QRectF& rect, RenderState renderState)
{
    renderState.theme = paperTheme(0.82);
    const int level = renderState.snapshot().step().level;
    const QRectF room = rect.adjusted(0, 16, 0, 0);
    const auto [height, shown] = StackFit::of(level, room.height(), renderState.theme);
    const int leftOut = level - shown;
    drawLabel(painter, {rect.left() + 2, rect.bottom() - shown * height - 16, rect.width(), 16},
              stackTitle(leftOut), renderState.theme.textFont(13, QFont::DemiBold), renderState.theme.muted,
              Qt::AlignLeft);
    paintFrameCards(painter, room, renderState);
}

} // namespace

WorksheetPages WorksheetPages::of(const Worksheet& sheet, int version, const Lesson& lesson, const Run& run,
                                  const std::stop_token& stop)
{
    WorksheetPages pages;
    pages.size = sheet.paper.sizePixels(PdfBook::pixelsPerInch);
    pages.heading = sheet.title.isEmpty() ? tr("%1: what comes next?").arg(lesson.title()) : sheet.title;
    pages.keyHeading = tr("%1: answer key").arg(sheet.title.isEmpty() ? lesson.title() : sheet.title);
    pages.version = version;
    pages.start = run.snapshot(0);
    if (sheet.asksForTree) {
        if (run.total().calls == 0 || run.total().calls > Worksheet::maxTreeCalls)
            throw InputError(
                tr("A tree to draw must have 1 to %1 calls, and this run has %2. Choose another input.")
                    .arg(Worksheet::maxTreeCalls)
                    .arg(toGroupedDigits(run.total().calls)),
                u"topic"_s);
        const FrameStyle style{.size = {8000, 8000}, .panes = {PaneKind::Tree}, .wholeTree = true};
        pages.wholeTree =
            FrameData::of(Motion::still(run.snapshot(run.total().steps)), style, Stride::fullDetail).tree;
    }
    pages.questions = sheet.questionsOf(version, lesson, run, stop);
    for (const Question& question : std::as_const(pages.questions)) {
        pages.figures << run.snapshot(question.step);
        if (!run.hasPicture())
            pages.trees << CallTree::of(run, {question.step, {420, 220}});
    }
    return pages;
}

int WorksheetPages::listingPages() const
{
    const Listing& listing = start->run()->listing();
    return needsOwnPages(listing) ? (rowsOf(listing, columnsOnAPage) + linesOnAPage - 1) / linesOnAPage : 0;
}

/// A short listing takes the place of a question.
int WorksheetPages::questionPages() const
{
    const int blocks = static_cast<int>(questions.size()) + (listingPages() > 0 ? 0 : 1);
    return (blocks + blocksOnAPage - 1) / blocksOnAPage;
}

int WorksheetPages::sheetPages() const
{
    const bool treeFitsBelowListing = questions.isEmpty() && listingPages() == 0;
    return listingPages() + questionPages() + (wholeTree && !treeFitsBelowListing ? 1 : 0);
}

int WorksheetPages::keyPages() const
{
    return (static_cast<int>(questions.size()) + answersOnAPage - 1) / answersOnAPage + (wholeTree ? 1 : 0);
}

QRectF WorksheetPages::paintFrame(QPainter& painter, const QString& text, int page, int pages) const
{
    const Theme theme = paperTheme();
    const QRectF area = QRectF(QPointF(), size).adjusted(52, 40, -52, -40);
    const QRectF head(area.topLeft(), QSizeF(area.width(), 26));
    drawLabel(painter, head.adjusted(0, 0, -170, 0), text, theme.textFont(19, QFont::Bold), theme.ink,
              Qt::AlignLeft);
    drawLabel(painter, head, tr("Version %1, page %2 of %3").arg(version).arg(page + 1).arg(pages),
              theme.textFont(12), theme.ink, Qt::AlignRight);
    return area.adjusted(0, 32, 0, 0);
}

void WorksheetPages::paintSheet(QPainter& painter, int page, Stage& stage) const
{
    const QRectF area = paintFrame(painter, heading, page, sheetPages());
    if (page < listingPages()) {
        const QRectF room = page == 0 ? paintIntroduction(painter, area) : area;
        paintListing(painter, room, start, 1, room.height(), page);
        return;
    }
    const qreal height = area.height() / blocksOnAPage;
    if (wholeTree && page + 1 == sheetPages()) {
        const bool isAlone = page == listingPages() + questionPages();
        paintTreeTask(painter, area.adjusted(0, isAlone ? 0 : height + 9, 0, 0), false);
        if (isAlone)
            return;
    }
    const int first = (page - listingPages()) * blocksOnAPage - (listingPages() > 0 ? 0 : 1);
    for (int index = first; index < first + blocksOnAPage && index < questions.size(); ++index) {
        const QRectF block(area.left(), area.top() + (index - first) * height, area.width(), height);
        painter.fillRect(QRectF(block.topLeft(), QSizeF(block.width(), 1)), paperTheme().border);
        if (index >= 0) {
            paintQuestion(painter, block.adjusted(0, 9, 0, -9), index, stage);
        } else {
            const QRectF room = paintIntroduction(painter, block.adjusted(0, 12, 0, -6));
            const int columns = rowsOf(start->run()->listing(), columnsOnAPage) > linesInABlock / 2 ? 2 : 1;
            paintListing(painter, room, start, columns, (room.height() - 20) * columns);
        }
    }
}

QRectF WorksheetPages::paintIntroduction(QPainter& painter, QRectF rest) const
{
    const Theme theme = paperTheme();
    flowText(painter, rest, tr("Name: %1").arg(QString(48, u'_')), theme.textFont(13), 8);
    const QString run = start->caption().headline;
    flowText(
        painter, rest,
        questions.isEmpty()
            ? run
            : tr("%1. Each figure shows one moment of that run. Tick one answer to each question.").arg(run),
        theme.textFont(13), 6);
    return rest;
}

void WorksheetPages::paintQuestion(QPainter& painter, const QRectF& rect, int index, Stage& stage) const
{
    const Theme theme = paperTheme();
    const Question& question = questions[index];
    QRectF rest = rect;
    flowText(painter, rest, tr("%1. %2").arg(QString::number(index + 1), question.prompt.headline),
             theme.textFont(15, QFont::Bold), 1);
    flowText(painter, rest, question.prompt.reason, theme.textFont(12), 4);

    constexpr qreal rowHeight = 22;
    for (int choice = 0; choice < question.choices.size(); ++choice) {
        const int row = choice / 2;
        const QRectF place(rest.left() + choice % 2 * rest.width() / 2, rest.bottom() - (2 - row) * rowHeight,
                           rest.width() / 2 - 6, rowHeight);
        drawBox(painter, {place.left(), place.center().y() - 6, 12, 12}, 2, Qt::NoBrush, QPen(theme.ink, 1));
        drawLabel(painter, place.adjusted(18, 0, 0, 0), letterOf(choice) + u' ' + question.choices[choice].text,
                  theme.textFont(13), theme.ink, Qt::AlignLeft);
    }
    rest.setBottom(rest.bottom() - 2 * rowHeight - 4);

    const RenderState renderState{Motion::still(figures[index]), 0, paperTheme(0.72),
                                  Question::hiddenElements()};
    const QRectF stageRect = rest.adjusted(0, 0, -rest.width() * 0.42, 0).toRect();
    if (trees.isEmpty()) {
        stage.present(renderState, stageRect.size());
        stage.setFollowing(stage.canZoom());
        stage.render(&painter, stageRect);
    } else {
        TreePainter::fitted(trees[index], renderState, stageRect.adjusted(4, 14, -4, -4), 0.9)
            .paint(painter, stageRect);
    }
    paintStackFigure(painter, rest.adjusted(stageRect.width() + 8, 0, 0, 0), renderState);
}

void WorksheetPages::paintTreeTask(QPainter& painter, QRectF rect, bool isSolved) const
{
    const Theme theme = paperTheme();
    const Run& run = *start->run();
    const SnapshotPtr first = run.snapshot(Position{Position::Kind::Call, 1}.stepIn(run));
    flowText(painter, rect, tr("%1. %2").arg(QString::number(questions.size() + 1), tr("Draw the call tree")),
             theme.textFont(15, QFont::Bold), 1);
    flowText(
        painter, rect,
        isSolved
            ? tr("It has %1, numbered in the order in which they begin.").arg(callsPhrase(run.total().calls))
            : tr("Begin with %1. Beneath each call, draw the calls that it makes, from left to right. Number "
                 "the "
                 "calls in the order in which they begin.")
                  .arg(first->frame(1).briefSignature()),
        theme.textFont(12), 8);
    if (!isSolved || !wholeTree) {
        drawBox(painter, rect, 6, Qt::NoBrush, QPen(theme.border, 1));
        return;
    }
    // A wide tree is larger when it lies along the page.
    painter.save();
    if (wholeTree->bounds.width() > 1.2 * rect.width()) {
        painter.translate(rect.bottomLeft());
        painter.rotate(-90);
        rect = {QPointF(), rect.size().transposed()};
    }
    const RenderState end{Motion::still(run.snapshot(run.total().steps)), 0, theme};
    TreePainter::fitted(*wholeTree, end, rect.adjusted(4, 14, -4, -4), 1.2).paint(painter, rect);
    painter.restore();
}

void WorksheetPages::paintKey(QPainter& painter, int page) const
{
    const QRectF area = paintFrame(painter, keyHeading, page, keyPages());
    if (wholeTree && page + 1 == keyPages())
        paintTreeTask(painter, area, true);
    const qreal height = area.height() / answersOnAPage;
    for (int slot = 0; slot < answersOnAPage && page * answersOnAPage + slot < questions.size(); ++slot) {
        const QRectF block(area.left(), area.top() + slot * height, area.width(), height);
        painter.fillRect(QRectF(block.topLeft(), QSizeF(block.width(), 1)), paperTheme().border);
        paintAnswer(painter, block.adjusted(0, 6, 0, 0), page * answersOnAPage + slot);
    }
}

void WorksheetPages::paintAnswer(QPainter& painter, QRectF rect, int index) const
{
    const Theme theme = paperTheme();
    const Question& question = questions[index];
    const Choice& right = question.right();
    flowText(painter, rect,
             tr("%1. %2").arg(QString::number(index + 1),
                              letterOf(question.choices.indexOf(right)) + u' ' + right.text),
             theme.textFont(14, QFont::Bold), 2);
    rect.setLeft(rect.left() + 18);
    flowText(painter, rect, question.prompt.headline + u' ' + right.why, theme.textFont(12), 4);
    for (int choice = 0; choice < question.choices.size(); ++choice) {
        if (const Choice& wrong = question.choices[choice]; !wrong.isRight())
            flowText(painter, rect, tr("If %1: %2").arg(letterOf(choice), diagnosisOf(wrong)),
                     theme.textFont(12), 2);
    }
}

} // namespace rlab
