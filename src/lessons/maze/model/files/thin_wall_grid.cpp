#include "lessons/maze/model/files/thin_wall_grid.h"

#include "core/input_error.h"

#include <QCoreApplication>

#include <numeric>

namespace rlab {
namespace {

struct ThinWallGridText {
    Q_DECLARE_TR_FUNCTIONS(ThinWallGridText)
};

bool isPost(QChar character)
{
    return character == u'+' || character == u'o' || character == u'O';
}

class ThinWallReader {
public:
    explicit ThinWallReader(const GridLines& grid) : m_grid(grid)
    {
        const QString& top = grid.lines.first();
        m_indent = static_cast<int>(std::ranges::find_if(top, isPost) - top.begin());
    }

    RawMazeGrid read()
    {
        measure();
        Maze maze(Maze::Style::ThinWalls, m_rows, m_columns);
        m_rawGrid.firstPlace = {m_indent + 1 + m_pitch / 2, static_cast<int>(m_grid.lineNumber(1))};
        m_rawGrid.pitch = {m_pitch, 2 * m_grid.spacing};
        for (int y = 0; y <= m_rows; ++y) {
            readWallLine(maze, y);
            if (y < m_rows)
                readCellLine(maze, y);
        }
        m_rawGrid.thinWalls = std::move(maze);
        return m_rawGrid;
    }

private:
    QChar at(int line, int column) const
    {
        const QString& text = m_grid.lines[line];
        return column + m_indent < text.size() ? text[column + m_indent] : u' ';
    }

    [[noreturn]] void rejectInput(int line, int column, const QString& cause) const
    {
        throw InputError(withLineAndColumn(m_grid.lineNumber(line), m_indent + column + 1, cause));
    }

    [[noreturn]] void rejectCharacter(int line, int column) const
    {
        rejectInput(line, column,
                    ThinWallGridText::tr(
                        "%1 does not belong here. Thin walls are drawn with - and | between posts, and "
                        "markers stand in the cells.")
                        .arg(describeCharacter(at(line, column))));
    }

    /// The top line gives the width, and the posts of all lines the size of a cell.
    void measure()
    {
        const auto lines = static_cast<int>(m_grid.lines.size());
        const auto width = static_cast<int>(m_grid.lines.first().trimmed().size()) - 1;
        for (int line = 0; line < lines && m_pitch != 2; line += 2) {
            for (int column = 1; column <= width; ++column) {
                const int pitch = isPost(at(line, column)) ? std::gcd(m_pitch, column) : m_pitch;
                if (pitch == 1)
                    rejectInput(line, column,
                                ThinWallGridText::tr("this post is out of line with the others."));
                m_pitch = pitch;
            }
        }
        if (m_pitch < 2 || m_pitch > 4 || width % m_pitch != 0)
            rejectInput(
                0, 0,
                ThinWallGridText::tr(
                    "the posts must stand 2, 3 or 4 columns apart, from one end of the line to the other."));
        if (lines % 2 == 0)
            rejectInput(lines - 1, 0,
                        ThinWallGridText::tr("the bottom wall is missing. End the maze with a line of posts."));
        m_rows = lines / 2;
        m_columns = width / m_pitch;
        requireAllowedSize(m_rows, m_columns);

        for (int line = 0; line < lines; ++line) {
            for (int column = -m_indent; column + m_indent < m_grid.lines[line].size();
                 column = column == -1 ? width + 1 : column + 1) {
                if ((column < 0 || column > width) && at(line, column) != u' ')
                    rejectInput(line, column,
                                ThinWallGridText::tr("%1 lies outside the maze.")
                                    .arg(describeCharacter(at(line, column))));
            }
        }
    }

    void open(Maze& maze, QPoint cell, Heading heading)
    {
        const QPoint beyond = ahead(cell, heading);
        if (!maze.contains(cell))
            m_rawGrid.gaps << RawMazeGrid::Gap{beyond, turned(heading, 2)};
        else if (!maze.contains(beyond))
            m_rawGrid.gaps << RawMazeGrid::Gap{cell, heading};
        else
            maze.setPassage(cell, heading, true);
    }

    void readWallLine(Maze& maze, int y)
    {
        for (int x = 0; x <= m_columns; ++x) {
            const int post = x * m_pitch;
            if (!isPost(at(2 * y, post)) && !QStringView(u" -|").contains(at(2 * y, post)))
                rejectCharacter(2 * y, post);
            bool isWall = x == m_columns;
            for (int column = post + 1; column < post + m_pitch && x < m_columns; ++column) {
                if (at(2 * y, column) != u'-' && at(2 * y, column) != u' ')
                    rejectCharacter(2 * y, column);
                isWall |= at(2 * y, column) == u'-';
            }
            if (!isWall)
                open(maze, {x, y}, Heading::North);
        }
    }

    void readCellLine(Maze& maze, int y)
    {
        const int line = 2 * y + 1;
        QString markers(m_columns, u' ');
        for (int column = 0; column <= m_columns * m_pitch; ++column) {
            const QChar character = at(line, column);
            const int x = column / m_pitch;
            if (column % m_pitch != 0) {
                maze.layFloor({x, y});
                if (character != u' ' && (character == u'|' || std::exchange(markers[x], character) != u' '))
                    rejectCharacter(line, column);
            } else if (character == u' ') {
                open(maze, {x, y}, Heading::West);
            } else if (character != u'|') {
                rejectCharacter(line, column);
            }
        }
        m_rawGrid.rows << markers;
    }

    const GridLines& m_grid;
    RawMazeGrid m_rawGrid;
    int m_indent = 0;
    int m_pitch = 0;
    int m_rows = 0;
    int m_columns = 0;
};

} // namespace

bool looksLikeThinWalls(const GridLines& grid)
{
    const QString top = grid.lines.first().trimmed();
    const auto hasLines = [](const QString& line) { return line.contains(u'|'); };
    const auto isOfWallLine = [](QChar character) {
        return isPost(character) || character == u'-' || character == u' ';
    };
    // A maze of one cell may be open to the left and right, and so have no | at all.
    const bool isDrawn =
        std::ranges::any_of(grid.lines, hasLines) ||
        (top.contains(u'-') && std::ranges::all_of(top, isOfWallLine) && !grid.lines.value(1).contains(u'-'));
    return grid.lines.size() >= 2 && isPost(top.front()) && isDrawn;
}

RawMazeGrid thinWallGrid(const GridLines& grid)
{
    return ThinWallReader(grid).read();
}

} // namespace rlab
