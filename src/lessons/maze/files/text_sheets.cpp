#include "lessons/maze/files/text_sheets.h"

#include "lessons/maze/files/grid_lines.h"
#include "lessons/maze/files/thin_wall_sheet.h"
#include "trace/refusal.h"

#include <QObject>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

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

void readSeparated(MazeSheet& sheet, const GridLines& grid, QChar separator)
{
    for (const QString& line : grid.lines) {
        QString row;
        qsizetype column = 1;
        for (const QStringView field : QStringView(line).split(separator)) {
            QStringView cell = field.trimmed();
            if (cell.size() >= 2 && cell.startsWith(u'"') && cell.endsWith(u'"'))
                cell = cell.sliced(1, cell.size() - 2);
            if (cell.size() > 1) {
                throw Refusal(atPlace(grid.lineNumber(sheet.rows.size()), column,
                                      QObject::tr("%1 is more than one character. Put one in each cell.")
                                          .arg(quoted(cell.toString()))));
            }
            row += cell.isEmpty() ? u' ' : cell.front();
            column += field.size() + 1;
        }
        sheet.rows << row;
    }
    // Where no other cell is empty, a separator at the end of each line only closes the last cell.
    if (std::ranges::all_of(sheet.rows, [](const QString& row) {
            return row.size() > 1 && row.indexOf(u' ') == row.size() - 1;
        }))
        std::ranges::for_each(sheet.rows, [](QString& row) { row.chop(1); });
    sheet.pitch.setX(2);
}

QString everySecond(const QString& line, int first)
{
    QString picked;
    for (qsizetype column = first; column < line.size(); column += 2)
        picked += line[column];
    return picked;
}

void readPlain(MazeSheet& sheet, const GridLines& grid)
{
    sheet.rows = grid.lines;
    for (const int first : {0, 1}) {
        const auto isSetApart = [first](const QString& line) {
            return everySecond(line, 1 - first).trimmed().isEmpty();
        };
        if (std::ranges::all_of(grid.lines, isSetApart)) {
            std::ranges::transform(grid.lines, sheet.rows.begin(),
                                   [first](const QString& line) { return everySecond(line, first); });
            sheet.firstPlace.rx() += first;
            sheet.pitch.setX(2);
            return;
        }
    }
}

/// Where every cell has a character, floor too, a space is no cell. Spaces beside such a grid are margin, and a
/// blank row in it is unclear.
void settleSpacesAroundDrawnFloor(MazeSheet& sheet)
{
    const auto isBlank = [](const QString& row) { return row.trimmed().isEmpty(); };
    const QString& first = sheet.rows.first();
    const qsizetype width = first.trimmed().size();
    const qsizetype left = first.indexOf(first.trimmed());
    const auto isFullOrBlank = [&](const QString& row) {
        const QStringView cells = QStringView(row).mid(left, width);
        return isBlank(row) || (!cells.contains(u' ') && QStringView(row).trimmed().size() == width);
    };
    const bool drawsFloor = !sheet.find(u".-0123456789", 1).isEmpty();
    if (!drawsFloor || !std::ranges::all_of(sheet.rows, isFullOrBlank))
        return;
    if (const auto blank = std::ranges::find_if(sheet.rows, isBlank); blank != sheet.rows.end()) {
        throw Refusal(sheet.located(
            {0, static_cast<int>(blank - sheet.rows.begin())},
            QObject::tr(
                "this line is empty. Delete it, or if it is a row of floor, fill it. A file holds one maze.")));
    }
    for (QString& row : sheet.rows)
        row = row.mid(left, width);
    sheet.firstPlace.rx() += static_cast<int>(left) * sheet.pitch.x();
}

/// Where the floor is drawn with dashes, blank columns at the sides are margin, and would move the corners.
void trimMarginsOfDashes(MazeSheet& sheet)
{
    const QString characters = sheet.characters().remove(u' ').remove(u'@');
    if (characters != u"-")
        return;
    const QList<QPoint> drawn = sheet.find(u"@-");
    const auto [left, right] = std::ranges::minmax(drawn, {}, [](QPoint cell) { return cell.x(); });
    for (QString& row : sheet.rows)
        row = row.mid(left.x(), right.x() - left.x() + 1);
    sheet.firstPlace.rx() += left.x() * sheet.pitch.x();
}

} // namespace

MazeSheet sheetOfText(const QString& text, const QString& walls)
{
    const GridLines grid = GridLines::of(text, walls);
    if (walls.isEmpty() && looksLikeThinWalls(grid))
        return thinWallSheet(grid);

    MazeSheet sheet;
    sheet.firstPlace = {1, grid.firstLine};
    sheet.pitch.setY(grid.spacing);
    requireAllowedSize(grid.lines.size(), 0);
    if (const QChar separator = separatorOf(grid.lines, walls); separator.isNull())
        readPlain(sheet, grid);
    else
        readSeparated(sheet, grid, separator);

    // The rest of a short line is floor.
    const qsizetype columns = std::ranges::max(sheet.rows, {}, &QString::size).size();
    requireAllowedSize(0, columns);
    for (QString& row : sheet.rows)
        row = row.leftJustified(columns);
    trimMarginsOfDashes(sheet);
    settleSpacesAroundDrawnFloor(sheet);
    return sheet;
}

} // namespace rlab
