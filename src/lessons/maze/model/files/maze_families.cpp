#include "lessons/maze/model/files/maze_families.h"

#include "core/input_error.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct MazeFamiliesText {
    Q_DECLARE_TR_FUNCTIONS(MazeFamiliesText)
};

/// A text with more different characters than this is prose, not a maze.
constexpr int maxKindsOfCharacter = 16;

struct Family {
    /// Where the start and the treasure go if the file does not mark them.
    enum class Fallback { None, Corners, Border, BorderGaps, TopAndBottom };

    QString walls;
    QString floors;
    QString starts;
    QString treasures;
    Fallback fallback = Fallback::None;
    bool restIsFloor = false;
};

std::optional<Family> familyOf(const RawMazeGrid& rawGrid, const QString& characters, const MazeHints& hints)
{
    using enum Family::Fallback;
    if (!hints.walls.isEmpty())
        return Family{hints.walls, {}, {}, {}, Corners, true};
    if (rawGrid.isPicture)
        return Family{u"#"_s, u"."_s, {}, {}, TopAndBottom};
    if (rawGrid.thinWalls)
        return Family{{}, u" ."_s, u"SP$"_s, u"GT$"_s, BorderGaps};

    // The most frequent wall character decides which family of formats the file belongs to.
    const auto wall = std::ranges::find_if(
        characters, [](QChar character) { return QStringView(u"#Xx*@+%").contains(character); });
    if (characters.contains(u'-') && (wall == characters.end() || *wall == u'@'))
        return Family{u"@"_s, u"- "_s, {}, {}, Corners};
    const Family blocks{{}, u" ."_s, u"SA$"_s, u"TEGFB$"_s};
    if (wall == characters.end())
        return rawGrid.find(blocks.starts + u'.', 1).isEmpty() ? std::nullopt : std::optional(blocks);
    switch (wall->unicode()) {
    case u'@': return std::nullopt;
    case u'+': return Family{u"+"_s, u" "_s, u"S"_s, {}, Border};
    case u'%': return Family{u"%"_s, {}, u"P"_s, u"."_s, None, true};
    default:
        return Family{wall->isLetter() ? u"Xx"_s : QString(*wall), blocks.floors, blocks.starts,
                      blocks.treasures};
    }
}

class GridInterpreter {
public:
    GridInterpreter(const RawMazeGrid& rawGrid, const MazeHints& hints)
        : m_rawGrid(rawGrid),
          m_hints(hints),
          m_characters(rawGrid.characters()),
          m_family(detectedFamily()),
          m_maze(rawGrid.bareMaze([this](QChar character) { return m_family.walls.contains(character); }))
    {
    }

    Maze interpret()
    {
        if (!m_family.restIsFloor)
            rejectStrayCharacters();
        placeStart();
        if (m_hints.noTreasure)
            return m_maze;
        if (m_hints.treasure) {
            m_maze.addTreasure(onFloor(*m_hints.treasure, u"treasure"_s));
            return m_maze;
        }
        for (const QPoint cell : m_rawGrid.find(m_family.treasures))
            m_maze.addTreasure(cell);
        if (m_maze.treasures().empty())
            placeUnmarkedTreasure();
        return m_maze;
    }

private:
    [[noreturn]] void ask(const QString& cause, const QString& advice, const Family& family) const
    {
        throw InputError(cause + u' ' + advice)
            .with(AmbiguousGrid{std::make_shared<const RawMazeGrid>(m_rawGrid), cause, family.walls,
                                family.floors, family.starts, family.treasures});
    }

    [[noreturn]] void failForMissingTreasure() const
    {
        ask(MazeFamiliesText::tr("The file does not say where the treasure is."),
            MazeFamiliesText::tr("Give --treasure ROW,COLUMN or --no-treasure."), m_family);
    }

    Family detectedFamily() const
    {
        for (const QChar character : m_characters) {
            if (!character.isPrint() && !m_hints.walls.contains(character)) {
                throw InputError(m_rawGrid.located(
                    m_rawGrid.find(QString(character), 1).value(0),
                    MazeFamiliesText::tr("%1 cannot be part of a maze. Save the maze as plain text.")
                        .arg(describeCharacter(character))));
            }
        }
        if (m_hints.walls.isEmpty() && m_characters.size() > maxKindsOfCharacter) {
            throw InputError(MazeFamiliesText::tr("This is not a maze: it has %1 different characters. A maze "
                                                  "has only a few, for wall, floor, start and treasure.")
                                 .arg(m_characters.size()))
                .with(WrongKindOfFile());
        }
        if (const std::optional<Family> family = familyOf(m_rawGrid, m_characters, m_hints))
            return *family;
        ask(MazeFamiliesText::tr("The file does not say which of its characters are walls."),
            MazeFamiliesText::tr("Name them with --wall."), {});
    }

    void rejectStrayCharacters() const
    {
        QString strays = m_characters;
        strays.removeIf([this](QChar character) {
            return (m_family.walls + m_family.floors + m_family.starts + m_family.treasures)
                .contains(character, Qt::CaseInsensitive);
        });
        if (const QList<QPoint> first = m_rawGrid.find(strays, 1); !first.isEmpty()) {
            const QString cause = MazeFamiliesText::tr("%1 has no meaning in this kind of maze.")
                                      .arg(describeCharacter(m_rawGrid.at(first.first())));
            ask(m_rawGrid.located(first.first(), cause),
                m_rawGrid.thinWalls ? MazeFamiliesText::tr("Use S for the start and T for treasure.")
                                    : MazeFamiliesText::tr("Change it, or name the walls with --wall."),
                m_family);
        }
    }

    QPoint onFloor(QPoint cell, const QString& option) const
    {
        if (!m_maze.contains(cell)) {
            throw InputError(
                MazeFamiliesText::tr(
                    "%1,%2 lies outside the maze. Give a row from 0 to %3 and a column from 0 to %4.")
                    .arg(cell.y())
                    .arg(cell.x())
                    .arg(m_maze.rows() - 1)
                    .arg(m_maze.columns() - 1),
                option);
        }
        if (!m_maze.isFloor(cell))
            throw InputError(MazeFamiliesText::tr("%1,%2 is a wall. Give an open cell, as row,column from 0.")
                                 .arg(cell.y())
                                 .arg(cell.x()),
                             option);
        return cell;
    }

    QList<QPoint> floorInRow(int y) const
    {
        QList<QPoint> cells;
        for (int x = 0; x < m_maze.columns(); ++x) {
            if (m_maze.isFloor({x, y}))
                cells << QPoint(x, y);
        }
        return cells;
    }

    void placeStart()
    {
        using enum Family::Fallback;
        const QList<QPoint> marked = m_rawGrid.find(m_family.starts, 2);
        if (m_hints.start)
            m_maze.setStart(onFloor(*m_hints.start, u"start"_s));
        else if (marked.size() > 1)
            ask(m_rawGrid.located(marked[1], MazeFamiliesText::tr("this is a second start.")),
                MazeFamiliesText::tr("Keep just one, or choose with --start ROW,COLUMN."), m_family);
        else if (marked.size() == 1)
            m_maze.setStart(marked.first());
        else if (m_family.fallback == Corners && m_maze.isFloor({}))
            m_maze.setStart({});
        else if (m_family.fallback == BorderGaps && !m_rawGrid.gaps.isEmpty())
            m_maze.setStart(ahead(m_rawGrid.gaps.first().cell, m_rawGrid.gaps.first().outwards));
        else if (m_family.fallback == TopAndBottom && floorInRow(0).size() == 1)
            m_maze.setStart(floorInRow(0).first());
        else
            ask(MazeFamiliesText::tr("The maze has no start."),
                MazeFamiliesText::tr("Mark one, or give --start ROW,COLUMN."), m_family);
    }

    void placeUnmarkedTreasure()
    {
        const QPoint corner(m_maze.columns() - 1, m_maze.rows() - 1);
        switch (m_family.fallback) {
        case Family::Fallback::Corners:
            if (!m_maze.isFloor(corner))
                failForMissingTreasure();
            m_maze.addTreasure(corner);
            break;
        case Family::Fallback::TopAndBottom:
            if (floorInRow(corner.y()).size() != 1)
                failForMissingTreasure();
            m_maze.addTreasure(floorInRow(corner.y()).first());
            break;
        case Family::Fallback::BorderGaps:
            if (m_rawGrid.gaps.size() > 1)
                m_maze.addTreasure(m_rawGrid.gaps[1].cell);
            break;
        case Family::Fallback::Border: placeTreasureRoundTheBorder(corner); break;
        default: break;
        }
    }

    void placeTreasureRoundTheBorder(QPoint corner)
    {
        for (int y = 0; y <= corner.y(); ++y) {
            for (const QPoint cell : floorInRow(y)) {
                if (y == 0 || y == corner.y() || cell.x() == 0 || cell.x() == corner.x())
                    m_maze.addTreasure(cell);
            }
        }
    }

    const RawMazeGrid& m_rawGrid;
    const MazeHints& m_hints;
    QString m_characters;
    Family m_family;
    Maze m_maze;
};

} // namespace

Maze mazeFromGrid(const RawMazeGrid& rawGrid, const MazeHints& hints)
{
    return GridInterpreter(rawGrid, hints).interpret();
}

} // namespace rlab
