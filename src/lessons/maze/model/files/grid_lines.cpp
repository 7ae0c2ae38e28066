#include "lessons/maze/model/files/grid_lines.h"

#include "core/input_error.h"
#include "lessons/maze/model/files/raw_maze_grid.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

constexpr int maxHeaderLines = 40;

/// Tells a title or size line from a grid row, by comparing it with the characters of the last rows.
class HeaderDetector {
public:
    HeaderDetector(const QStringList& lines, const QString& walls)
        : m_lastRow(lines.last()), m_gridCharacters(walls.begin(), walls.end())
    {
        constexpr qsizetype maxSampled = 8;
        QHash<QChar, int> counts;
        for (const QString& row : lines.last(std::min(maxSampled, (lines.size() + 1) / 2))) {
            for (const QChar character : row) {
                if (++counts[character] > 1 && !isSeparator(character))
                    m_gridCharacters << character;
            }
        }
    }

    static bool isSeparator(QChar character)
    {
        return character.isSpace() || character == u',' || character == u';';
    }
    static bool isBlank(const QString& line) { return std::ranges::all_of(line, isSeparator); }

    bool isHeader(const QString& line) const
    {
        return !isMalformedRow(line) &&
               (isNumbers(line) ? isSize(line) : hasWord(line) || isShortTitle(line) || isNumberedTitle(line));
    }

    /// Whether `line` is one repeated character beneath a title. If the grid uses that character too, the line
    /// must be set apart by a blank line or by its length.
    bool isUnderline(const QString& line, const QString& title, const QString& next) const
    {
        static const QRegularExpression underline(uR"(^\s*([-=_~#*+])\1+[\s,;]*$)"_s);
        const bool isSetApart = next.isEmpty() && !line.contains(u' ');
        // Where the floor is blank, a short line of wall may well be a row.
        const bool fitsOnlyTheTitle = line.size() == title.size() && line.size() != next.size() &&
                                      next.size() == m_lastRow.size() &&
                                      !(line + next + m_lastRow).contains(u' ');
        return underline.match(line).hasMatch() && (!m_gridCharacters.contains(line.trimmed().front()) ||
                                                    (!isNumbers(title) && (isSetApart || fitsOnlyTheTitle)));
    }

private:
    static QStringList fieldsOf(const QString& line)
    {
        static const QRegularExpression separators(uR"([\s,;]+)"_s);
        return line.split(separators, Qt::SkipEmptyParts);
    }

    static bool isNumbers(const QString& line)
    {
        static const QRegularExpression numbers(uR"(^[\s,;]*[0-9]++([\s,;]*+[x×]?\s*+[0-9]++){0,7}[\s,;]*$)"_s);
        return numbers.match(line).hasMatch();
    }

    /// Above a grid of digits, a line of numbers counts as a size only if it cannot be a row of the grid.
    bool isSize(const QString& line) const
    {
        if (std::ranges::none_of(m_lastRow, [](QChar character) { return character.isDigit(); }))
            return true;
        const QStringList fields = fieldsOf(line);
        const QStringList rowFields = fieldsOf(m_lastRow);
        if (fields.size() != rowFields.size() || fields.join(u"").size() != rowFields.join(u"").size())
            return true;
        const auto isForeign = [this](const QString& field) {
            return !m_gridCharacters.contains(field.front()) && !m_lastRow.contains(field.front());
        };
        return fields.size() == 2 && std::ranges::all_of(fields, isForeign);
    }

    /// Whether `line` is a row with a word or a gap in one cell. Such a row must be reported, not skipped.
    bool isMalformedRow(const QString& line) const
    {
        const QStringList fields = fieldsOf(line);
        const auto isCell = [this](const QString& field) {
            return field.size() == 1 && m_gridCharacters.contains(field.front());
        };
        return fields.size() >= 3 && 2 * std::ranges::count_if(fields, isCell) > fields.size();
    }

    /// Whether `line` has three different letters in a row that the grid does not use.
    bool hasWord(const QString& line) const
    {
        QSet<QChar> letters;
        for (const QChar character : line) {
            if (!character.isLetter())
                letters.clear();
            else if (!m_gridCharacters.contains(character) && character != u'X')
                letters << character.toUpper();
            if (letters.size() >= 3)
                return true;
        }
        return false;
    }

    /// Detects a title such as "Q1": it has more than markers, and no wall or floor character.
    bool isShortTitle(const QString& line) const
    {
        const QString text = fieldsOf(line).join(u"");
        const auto draws = [this](QChar character) {
            return m_gridCharacters.contains(character) || QStringView(u"#*@+%|-").contains(character);
        };
        const auto isForeign = [](QChar character) {
            return character.isLetterOrNumber() && !QStringView(u"SAPTEGFBX").contains(character.toUpper());
        };
        return text.size() >= 2 && !text.startsWith(u'.') && std::ranges::none_of(text, draws) &&
               std::ranges::any_of(text, isForeign);
    }

    /// Detects a title such as "# 1". A row with a stray digit is as long as the others, or has no space.
    bool isNumberedTitle(const QString& line) const
    {
        const auto isDigit = [](QChar character) { return character.isDigit(); };
        return std::ranges::any_of(line, isDigit) && std::ranges::none_of(m_lastRow, isDigit) &&
               line.size() != m_lastRow.size() && line.trimmed().contains(u' ') && !line.contains(u'|');
    }

    QString m_lastRow;
    QSet<QChar> m_gridCharacters;
};

/// Tabs that appear only at the start of lines are indentation, not separators.
void dropTabIndent(GridLines& grid)
{
    qsizetype indent = std::numeric_limits<qsizetype>::max();
    for (const QString& line : std::as_const(grid.lines)) {
        const QStringView drawn = QStringView(line).trimmed();
        if (drawn.size() <= 1 || drawn.contains(u'\t'))
            return;
        indent = std::min<qsizetype>(indent, std::ranges::find_if(line, [](QChar character) {
                                                 return character != u'\t';
                                             }) - line.begin());
    }
    for (QString& line : grid.lines)
        line.remove(0, indent);
}

/// If there is an empty line between every two rows, removes those lines.
void dropSpacing(GridLines& grid)
{
    bool isDoubleSpaced = grid.lines.size() >= 5;
    for (qsizetype index = 0; index < grid.lines.size(); ++index)
        isDoubleSpaced &= grid.lines[index].isEmpty() == (index % 2 == 1);
    if (isDoubleSpaced) {
        grid.lines.removeAll(QString());
        grid.spacing = 2;
    }
}

} // namespace

GridLines GridLines::of(const QString& text, const QString& walls)
{
    // A maze copied from Markdown may include the code fence.
    static const QRegularExpression fence(u"^```[a-z]*$"_s, QRegularExpression::MultilineOption);
    QString unified = QString(text)
                          .replace(u"\r\r\n"_s, u"\n"_s)
                          .replace(u"\r\n"_s, u"\n"_s)
                          .replace(u'\r', u'\n')
                          .replace(QChar::Nbsp, u' ');
    unified.remove(fence);
    const auto isFilled = [](QChar character) { return !HeaderDetector::isSeparator(character); };
    const qsizetype firstFilled = std::ranges::find_if(unified, isFilled) - unified.begin();
    if (firstFilled == unified.size())
        throw InputError(
            tr("There is no maze in it. Draw one with # for walls, . for floor and S for the start."));

    // The spaces in the first and last row are floor, and stay.
    const qsizetype begin = QStringView(unified).first(firstFilled).lastIndexOf(u'\n') + 1;
    const qsizetype end =
        unified.indexOf(u'\n', unified.rend() - std::find_if(unified.rbegin(), unified.rend(), isFilled));
    const QString body = unified.mid(begin, end < 0 ? -1 : end - begin);
    // Even double-spaced thin walls take no more than four lines and four columns a cell.
    requireAllowedSize((body.count(u'\n') - maxHeaderLines) / 4, 0);
    GridLines grid{body.split(u'\n'), static_cast<int>(QStringView(unified).first(begin).count(u'\n')) + 1};
    for (const QString& line : std::as_const(grid.lines))
        requireAllowedSize(0, line.size() / 8);

    const HeaderDetector judge(grid.lines, walls);
    QString title;
    for (int dropped = 0; grid.lines.size() > 1; ++dropped, ++grid.firstLine) {
        const QString& line = grid.lines.first();
        const bool isHeader = dropped < maxHeaderLines &&
                              (judge.isHeader(line) || (!HeaderDetector::isBlank(title) &&
                                                        judge.isUnderline(line, title, grid.lines[1])));
        if (!isHeader && !HeaderDetector::isBlank(line))
            break;
        title = grid.lines.takeFirst();
    }
    dropTabIndent(grid);
    dropSpacing(grid);
    return grid;
}

} // namespace rlab
