#include "lessons/maze/model/files/text_grid.h"

#include "core/input_error.h"
#include "lessons/maze/model/files/grid_lines.h"
#include "lessons/maze/model/files/thin_wall_grid.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct TextGridText {
    Q_DECLARE_TR_FUNCTIONS(TextGridText)
};

/// The tab, comma or semicolon that sets the cells apart, if one does.
QChar separatorOf(const QStringList& lines, const QString& walls)
{
    for (const QChar separator : {u'\t', u';', u','}) {
        const qsizetype linesWithIt =
            std::ranges::count_if(lines, [separator](const QString& line) { return line.contains(separator); });
        if (!walls.contains(separator) && linesWithIt * 2 > lines.size())
            return separator;
    }
    return {};
}

void readSeparated(RawMazeGrid& rawGrid, const GridLines& grid, QChar separator)
{
    for (const QString& line : grid.lines) {
        QString row;
        qsizetype column = 1;
        for (const QStringView field : QStringView(line).split(separator)) {
            QStringView cell = field.trimmed();
            if (cell.size() >= 2 && cell.startsWith(u'"') && cell.endsWith(u'"'))
                cell = cell.sliced(1, cell.size() - 2);
            if (cell.size() > 1) {
                throw InputError(
                    withLineAndColumn(grid.lineNumber(rawGrid.rows.size()), column,
                                      TextGridText::tr("%1 is more than one character. Put one in each cell.")
                                          .arg(quoted(cell.toString()))));
            }
            row += cell.isEmpty() ? u' ' : cell.front();
            column += field.size() + 1;
        }
        rawGrid.rows << row;
    }
    // Where no other cell is empty, a separator at the end of each line only closes the last cell.
    if (std::ranges::all_of(rawGrid.rows, [](const QString& row) {
            return row.size() > 1 && row.indexOf(u' ') == row.size() - 1;
        }))
        std::ranges::for_each(rawGrid.rows, [](QString& row) { row.chop(1); });
    rawGrid.pitch.setX(2);
}

QString everySecond(const QString& line, int first)
{
    QString picked;
    for (qsizetype column = first; column < line.size(); column += 2)
        picked += line[column];
    return picked;
}

void readPlain(RawMazeGrid& rawGrid, const GridLines& grid)
{
    rawGrid.rows = grid.lines;
    for (const int first : {0, 1}) {
        const auto isSetApart = [first](const QString& line) {
            return everySecond(line, 1 - first).trimmed().isEmpty();
        };
        if (std::ranges::all_of(grid.lines, isSetApart)) {
            std::ranges::transform(grid.lines, rawGrid.rows.begin(),
                                   [first](const QString& line) { return everySecond(line, first); });
            rawGrid.firstPlace.rx() += first;
            rawGrid.pitch.setX(2);
            return;
        }
    }
}

/// If the floor is drawn with a visible character, a space is not a cell. Spaces beside such a grid are margin,
/// and a blank row inside it is an error.
void trimSpacesAroundDrawnFloor(RawMazeGrid& rawGrid)
{
    const auto isBlank = [](const QString& row) { return row.trimmed().isEmpty(); };
    const QString& first = rawGrid.rows.first();
    const qsizetype width = first.trimmed().size();
    const qsizetype left = first.indexOf(first.trimmed());
    const auto isFullOrBlank = [&](const QString& row) {
        const QStringView cells = QStringView(row).mid(left, width);
        return isBlank(row) || (!cells.contains(u' ') && QStringView(row).trimmed().size() == width);
    };
    const bool drawsFloor = !rawGrid.find(u".-0123456789", 1).isEmpty();
    if (!drawsFloor || !std::ranges::all_of(rawGrid.rows, isFullOrBlank))
        return;
    if (const auto blank = std::ranges::find_if(rawGrid.rows, isBlank); blank != rawGrid.rows.end()) {
        throw InputError(rawGrid.located(
            {0, static_cast<int>(blank - rawGrid.rows.begin())},
            TextGridText::tr(
                "this line is empty. Delete it, or if it is a row of floor, fill it. A file holds one maze.")));
    }
    for (QString& row : rawGrid.rows)
        row = row.mid(left, width);
    rawGrid.firstPlace.rx() += static_cast<int>(left) * rawGrid.pitch.x();
}

/// Where the floor is drawn with dashes, blank columns at the sides are margin, and would move the corners.
void trimMarginsOfDashes(RawMazeGrid& rawGrid)
{
    const QString characters = rawGrid.characters().remove(u' ').remove(u'@');
    if (characters != u"-")
        return;
    const QList<QPoint> drawn = rawGrid.find(u"@-");
    const auto [left, right] = std::ranges::minmax(drawn, {}, [](QPoint cell) { return cell.x(); });
    for (QString& row : rawGrid.rows)
        row = row.mid(left.x(), right.x() - left.x() + 1);
    rawGrid.firstPlace.rx() += left.x() * rawGrid.pitch.x();
}

} // namespace

RawMazeGrid gridFromText(const QString& text, const QString& walls)
{
    const GridLines grid = GridLines::of(text, walls);
    if (walls.isEmpty() && looksLikeThinWalls(grid))
        return thinWallGrid(grid);

    RawMazeGrid rawGrid;
    rawGrid.firstPlace = {1, grid.firstLine};
    rawGrid.pitch.setY(grid.spacing);
    requireAllowedSize(grid.lines.size(), 0);
    if (const QChar separator = separatorOf(grid.lines, walls); separator.isNull())
        readPlain(rawGrid, grid);
    else
        readSeparated(rawGrid, grid, separator);

    // The rest of a short line is floor.
    const qsizetype columns = std::ranges::max(rawGrid.rows, {}, &QString::size).size();
    requireAllowedSize(0, columns);
    for (QString& row : rawGrid.rows)
        row = row.leftJustified(columns);
    trimMarginsOfDashes(rawGrid);
    trimSpacesAroundDrawnFloor(rawGrid);
    return rawGrid;
}

} // namespace rlab
