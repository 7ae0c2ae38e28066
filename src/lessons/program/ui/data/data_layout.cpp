#include "lessons/program/ui/data/data_layout.h"

#include "lessons/program/ui/data/figure_sprites.h"

#include <QCoreApplication>

namespace rlab {
namespace {

struct DataLayoutText {
    Q_DECLARE_TR_FUNCTIONS(DataLayoutText)
};

using FigureLine = QList<const Figure*>;

bool isTall(const Figure* figure)
{
    return figure->form == DataForm::Grid || figure->form == DataForm::Tree;
}

void addFigure(SpriteCanvas& canvas, const Figure& figure, const QRectF& room)
{
    if (room.width() < canvas.px(60) || room.height() < canvas.px(44))
        return;
    if (figure.form == DataForm::Grid)
        addGridSprites(canvas, figure, room);
    else if (figure.form == DataForm::Tree || figure.form == DataForm::List)
        addLinkedSprites(canvas, figure, room);
    else
        addRowSprites(canvas, figure, room);
}

/// In proportion to their lengths, or with `areEqual`, so that none moves when another grows.
void addSideBySide(SpriteCanvas& canvas, const FigureLine& figures, const QRectF& room, bool areEqual)
{
    const auto weightOf = [areEqual](const Figure* figure) {
        const qreal length = figure->form == DataForm::Text
                                 ? static_cast<qreal>(figure->cells.first().text.size()) / 4
                                 : figure->window.width();
        return areEqual ? 1 : std::max(length, 3.0) + static_cast<qreal>(figure->name.size()) / 4 + 1;
    };
    qreal total = 0;
    for (const Figure* figure : figures)
        total += weightOf(figure);
    qreal left = room.left();
    for (const Figure* figure : figures) {
        const qreal width = room.width() * weightOf(figure) / total;
        addFigure(canvas, *figure, {std::exchange(left, left + width), room.top(), width, room.height()});
    }
}

qreal wantedHeight(const Figure* figure)
{
    if (figure->form == DataForm::List)
        return 150;
    return isTall(figure) ? 420 : wantedHeightOfRow(*figure);
}

void addStacked(SpriteCanvas& canvas, FigureLine figures, const QRectF& room)
{
    // A row cannot be lower than this, so what does not fit is left out.
    const qreal lowest = canvas.px(66);
    figures.resize(
        std::min(figures.size(), std::max<qsizetype>(1, static_cast<qsizetype>(room.height() / lowest))));
    qreal wanted = 0;
    for (const Figure* figure : std::as_const(figures))
        wanted += canvas.px(wantedHeight(figure)) - lowest;
    const qreal spare = room.height() - lowest * static_cast<qreal>(figures.size());
    const qreal share =
        std::min(std::ranges::any_of(figures, isTall) ? 2.0 : 1.0, spare / std::max(wanted, 1.0));
    qreal top = room.top() + (spare - wanted * share) / 2;
    for (const Figure* figure : std::as_const(figures)) {
        const qreal height = lowest + (canvas.px(wantedHeight(figure)) - lowest) * share;
        addFigure(canvas, *figure, {room.left(), std::exchange(top, top + height), room.width(), height});
    }
}

/// Each waiting call's own copies make one line, with the outermost at the top.
void addCopies(SpriteCanvas& canvas, const FigureLine& figures, const QRectF& room)
{
    QMap<int, FigureLine> byDepth;
    for (const Figure* figure : figures)
        byDepth[figure->depth] << figure;
    const int lines = std::max(1, static_cast<int>(room.height() / canvas.px(66)));
    const qreal height = std::min(room.height() / lines, canvas.px(88));
    const QList<FigureLine> all = byDepth.values();
    qreal top = room.top();
    const auto columns = static_cast<qreal>(std::ranges::max(all, {}, &FigureLine::size).size());
    for (const FigureLine& line : all.last(std::min<qsizetype>(lines, all.size())))
        addSideBySide(canvas, line,
                      {room.left(), std::exchange(top, top + height),
                       room.width() * static_cast<qreal>(line.size()) / columns, height},
                      true);
}

void addMainFigures(SpriteCanvas& canvas, const FigureLine& figures, const QRectF& room)
{
    FigureLine tall;
    FigureLine flat;
    for (const Figure* figure : figures)
        (isTall(figure) ? tall : flat) << figure;
    const bool areShort = std::ranges::all_of(
        figures, [](const Figure* figure) { return std::max(figure->columns, figure->longest) <= 12; });
    if (tall.isEmpty() && figures.first()->depth > 0 && figures.first()->lanes == 0) {
        addCopies(canvas, figures, room);
    } else if (flat.isEmpty()) {
        addSideBySide(canvas, tall, room, true);
    } else if (!tall.isEmpty() && areShort) {
        const qreal width = room.width() * (tall.size() > 1 ? 0.66 : 0.52);
        addSideBySide(canvas, tall, {room.topLeft(), QSizeF(width, room.height())}, true);
        addStacked(canvas, flat, room.adjusted(width, 0, 0, 0));
    } else {
        addStacked(canvas, figures, room);
    }
}

} // namespace

Sprites layOutData(const ProgramSnapshot& snapshot, QSizeF size, Theme theme, bool hidesResults)
{
    // A large stage is seen from afar, so it gets larger figures and not more of them.
    theme.scale = std::max(theme.scale, std::min({size.width() / 680, size.height() / 330, 2.2 * theme.scale}));
    const QRectF bounds =
        QRectF(QPointF(), size).adjusted(theme.px(10), theme.px(2), -theme.px(10), -theme.px(6));
    const QSizeF units = bounds.size() / theme.scale;
    const auto fitting = [](qreal length, qreal each, int least) {
        return std::max(least, static_cast<int>(length / each));
    };
    const DataPicture picture =
        DataPicture::of(snapshot, {fitting(units.width() - 70, 27, 8), fitting(units.width() - 70, 2.5, 8),
                                   fitting(units.height() - 22, 19, 10), fitting(units.width() * 0.55, 20, 10),
                                   fitting(units.width() - 70, 16, 15)});
    SpriteCanvas canvas(theme, picture.level, bounds, hidesResults);
    FigureLine main;
    FigureLine small;
    for (const Figure& figure : picture.figures)
        (figure.isSmall ? small : main) << &figure;

    const qreal smallHeight = picture.keepsRoomForSmall || !small.isEmpty()
                                  ? std::min(theme.px(80), std::max(bounds.height() * 0.27, theme.px(62)))
                                  : 0;
    if (!main.isEmpty())
        addMainFigures(canvas, main, bounds.adjusted(0, 0, 0, -smallHeight));
    addSideBySide(canvas, small, bounds.adjusted(0, bounds.height() - smallHeight, 0, 0), false);
    if (picture.figures.isEmpty())
        canvas.addText({Sprite::Role::Label}, bounds,
                       DataLayoutText::tr("No variable holds data at this step."), theme.textFont(14),
                       theme.muted);
    return canvas.sprites();
}

} // namespace rlab
