#include "ui/panes/code/line_wrap.h"

namespace rlab {
namespace {

int widthOf(QChar character)
{
    if (character.unicode() < 0x1100)
        return 1;
    // An emoji is two surrogates, and so two columns as well.
    const bool isWide = (character.unicode() >= 0x2e80 && character.unicode() < 0xd7a4) ||
                        (character.unicode() >= 0xff00 && character.unicode() <= 0xff60);
    return isWide ? 2 : 1;
}

} // namespace

int columnsOf(QStringView text)
{
    return std::transform_reduce(text.begin(), text.end(), 0, std::plus(), widthOf);
}

QList<WrappedRow> wrapLine(QStringView line, int columns)
{
    columns = std::max(columns, 8);
    while (line.endsWith(u' '))
        line.chop(1);
    const auto ownIndent = static_cast<int>(line.size() - line.trimmed().size());

    QList<WrappedRow> rows;
    do {
        WrappedRow row;
        if (!rows.isEmpty())
            row = {rows.last().end, rows.last().end, std::min(ownIndent + 4, columns / 2)};
        qsizetype afterGap = 0;
        for (int used = row.indent; row.end < line.size() && used + widthOf(line[row.end]) <= columns;
             ++row.end) {
            used += widthOf(line[row.end]);
            if (QStringView(u" ,(").contains(line[row.end]) && used > columns / 3 && row.end >= ownIndent)
                afterGap = row.end + 1;
        }
        if (row.end < line.size() && afterGap > 0)
            row.end = afterGap;
        else if (row.end < line.size() && line[row.end].isLowSurrogate())
            --row.end;
        rows << row;
    } while (rows.last().end < line.size());
    return rows;
}

} // namespace rlab
