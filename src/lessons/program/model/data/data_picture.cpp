#include "lessons/program/model/data/data_picture.h"

#include "lessons/program/model/data/figure_context.h"
#include "lessons/program/model/program_snapshot.h"

namespace rlab {
namespace {

Figure textFigure(const FigureContext& context, const ShownVariable& shown)
{
    constexpr int room = 40;
    Figure figure = context.emptyFigure(shown);
    const Place place = shown.datum.place;
    figure.cells << (place.isNull() || shown.datum.isCollection() ? PictureCell{qHash(shown.name)}
                                                                  : context.cellAt(place));
    figure.cells.first().text = context.values().text().brief(shown.datum, room);
    if (const std::optional<MemoryFault> fault = context.fault(); fault && fault->object == place.object)
        figure.cells.first().event = PictureCell::Event::Fault;
    if (shown.datum.value.kind == RlabFreed && !place.isNull())
        figure.cells.first().writtenAt =
            context.run().stepOfRecord(context.view().history().endOf(place.object));
    figure.columns = 1;
    figure.window = {0, 0, 1, 1};
    return figure;
}

/// A program about queens that keeps one number for each row means a board by it.
bool isBoard(const FigureContext& context, const ShownVariable& shown)
{
    constexpr int largestBoard = 16;
    const Datum& row = shown.datum;
    const int length = context.plan().usedLength(context.view(), row);
    if (!context.plan().isAboutChess() || !context.plan().divisionOf(row.place) ||
        !context.plan().isWrittenInRecursion(row) || length < 4 || length > largestBoard || row.isLinked())
        return false;
    const DataHistory& history = context.view().history();
    const auto writes = history.writes().entriesOf(row.place.object, row.place.cell, row.place.cell + 1);
    return std::ranges::any_of(writes.first(std::min<std::size_t>(writes.size(), largestBoard)),
                               [&history](const ChangeIndex::Entry& write) {
                                   return history.recordAt(write.moment).value.asIndex() > 0;
                               });
}

} // namespace

DataPicture DataPicture::of(const ProgramSnapshot& snapshot, const Limits& limits)
{
    const ProgramRun& run = snapshot.programRun();
    // When the program has ended, its data stays as main left it.
    int step = snapshot.stepNumber();
    if (snapshot.atEnd() && snapshot.step().level == 0 && run.recording().last().calls > 0)
        step = run.recording().lastStepOf(run.recording().ancestor(run.recording().last().calls - 1, 1));
    const FigureContext context(*run.dataPlan(), step, limits);
    DataPicture picture{{}, snapshot.step().level, run.dataPlan()->hasSmallFigures()};
    for (ShownVariable shown : selectVariables(context.plan(), context.values())) {
        if (shown.form == DataForm::Automatic && isBoard(context, shown))
            shown.form = DataForm::Board;
        switch (shown.form) {
        case DataForm::Text: picture.figures << textFigure(context, shown); break;
        case DataForm::Tree: picture.figures << linkedFigure(context); break;
        case DataForm::Grid:
        case DataForm::Board: picture.figures << gridFigure(context, shown); break;
        default: picture.figures << rowFigure(context, shown);
        }
    }
    return picture;
}

} // namespace rlab
