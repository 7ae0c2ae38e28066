#include "lessons/maze/files/maze_families.h"

#include "trace/refusal.h"

#include <QObject>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// More kinds of character than this make a text prose, and no maze.
constexpr int mostKindsOfCharacter = 16;

struct Family {
    /// What stands in for a missing marker.
    enum class Fallback { None, Corners, Border, BorderGaps, TopAndBottom };

    QString walls;
    QString floors;
    QString starts;
    QString treasures;
    Fallback fallback = Fallback::None;
    bool restIsFloor = false;
};

std::optional<Family> familyOf(const MazeSheet& sheet, const QString& characters, const MazeHints& hints)
{
    using enum Family::Fallback;
    if (!hints.walls.isEmpty())
        return Family{hints.walls, {}, {}, {}, Corners, true};
    if (sheet.isPicture)
        return Family{u"#"_s, u"."_s, {}, {}, TopAndBottom};
    if (sheet.thinWalls)
        return Family{{}, u" ."_s, u"SP$"_s, u"GT$"_s, BorderGaps};

    // The commonest character that any family builds walls with tells the family.
    const auto wall = std::ranges::find_if(
        characters, [](QChar character) { return QStringView(u"#Xx*@+%").contains(character); });
    if (characters.contains(u'-') && (wall == characters.end() || *wall == u'@'))
        return Family{u"@"_s, u"- "_s, {}, {}, Corners};
    const Family blocks{{}, u" ."_s, u"SA$"_s, u"TEGFB$"_s};
    if (wall == characters.end())
        return sheet.find(blocks.starts + u'.', 1).isEmpty() ? std::nullopt : std::optional(blocks);
    switch (wall->unicode()) {
    case u'@': return std::nullopt;
    case u'+': return Family{u"+"_s, u" "_s, u"S"_s, {}, Border};
    case u'%': return Family{u"%"_s, {}, u"P"_s, u"."_s, None, true};
    default:
        return Family{wall->isLetter() ? u"Xx"_s : QString(*wall), blocks.floors, blocks.starts,
                      blocks.treasures};
    }
}

class SheetInterpreter {
public:
    SheetInterpreter(const MazeSheet& sheet, const MazeHints& hints)
        : m_sheet(sheet),
          m_hints(hints),
          m_characters(sheet.characters()),
          m_family(settledFamily()),
          m_maze(sheet.bareMaze([this](QChar character) { return m_family.walls.contains(character); }))
    {
    }

    Maze interpret()
    {
        if (!m_family.restIsFloor)
            refuseStrays();
        placeStart();
        if (m_hints.noTreasure)
            return m_maze;
        if (m_hints.treasure) {
            m_maze.addTreasure(onFloor(*m_hints.treasure, u"treasure"_s));
            return m_maze;
        }
        for (const QPoint cell : m_sheet.find(m_family.treasures))
            m_maze.addTreasure(cell);
        if (m_maze.treasures().empty())
            placeUnmarkedTreasure();
        return m_maze;
    }

private:
    [[noreturn]] void ask(const QString& cause, const QString& advice, const Family& family) const
    {
        throw Refusal(cause + u' ' + advice)
            .with(UnsettledSheet{std::make_shared<const MazeSheet>(m_sheet), cause, family.walls, family.floors,
                                 family.starts, family.treasures});
    }

    [[noreturn]] void askForTreasure() const
    {
        ask(QObject::tr("The file does not say where the treasure is."),
            QObject::tr("Give --treasure ROW,COLUMN or --no-treasure."), m_family);
    }

    Family settledFamily() const
    {
        for (const QChar character : m_characters) {
            if (!character.isPrint() && !m_hints.walls.contains(character)) {
                throw Refusal(
                    m_sheet.located(m_sheet.find(QString(character), 1).value(0),
                                    QObject::tr("%1 cannot be part of a maze. Save the maze as plain text.")
                                        .arg(describeCharacter(character))));
            }
        }
        if (m_hints.walls.isEmpty() && m_characters.size() > mostKindsOfCharacter) {
            throw Refusal(QObject::tr("This is no maze: it has %1 different characters, where a maze has a few "
                                      "for wall, floor, start and treasure.")
                              .arg(m_characters.size()))
                .with(WrongKindOfFile());
        }
        if (const std::optional<Family> family = familyOf(m_sheet, m_characters, m_hints))
            return *family;
        ask(QObject::tr("The file does not say which of its characters are walls."),
            QObject::tr("Name them with --wall."), {});
    }

    void refuseStrays() const
    {
        QString strays = m_characters;
        strays.removeIf([this](QChar character) {
            return (m_family.walls + m_family.floors + m_family.starts + m_family.treasures)
                .contains(character, Qt::CaseInsensitive);
        });
        if (const QList<QPoint> first = m_sheet.find(strays, 1); !first.isEmpty()) {
            const QString cause = QObject::tr("%1 has no meaning in this kind of maze.")
                                      .arg(describeCharacter(m_sheet.at(first.first())));
            ask(m_sheet.located(first.first(), cause),
                m_sheet.thinWalls ? QObject::tr("Use S for the start and T for treasure.")
                                  : QObject::tr("Change it, or name the walls with --wall."),
                m_family);
        }
    }

    QPoint onFloor(QPoint cell, const QString& option) const
    {
        if (!m_maze.contains(cell)) {
            throw Refusal(
                QObject::tr("%1,%2 lies outside the maze. Give a row from 0 to %3 and a column from 0 to %4.")
                    .arg(cell.y())
                    .arg(cell.x())
                    .arg(m_maze.rows() - 1)
                    .arg(m_maze.columns() - 1),
                option);
        }
        if (!m_maze.isFloor(cell))
            throw Refusal(QObject::tr("%1,%2 is a wall. Give an open cell, as row,column from 0.")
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
        const QList<QPoint> marked = m_sheet.find(m_family.starts, 2);
        if (m_hints.start)
            m_maze.setStart(onFloor(*m_hints.start, u"start"_s));
        else if (marked.size() > 1)
            ask(m_sheet.located(marked[1], QObject::tr("this is a second start.")),
                QObject::tr("Keep just one, or choose with --start ROW,COLUMN."), m_family);
        else if (marked.size() == 1)
            m_maze.setStart(marked.first());
        else if (m_family.fallback == Corners && m_maze.isFloor({}))
            m_maze.setStart({});
        else if (m_family.fallback == BorderGaps && !m_sheet.gaps.isEmpty())
            m_maze.setStart(ahead(m_sheet.gaps.first().cell, m_sheet.gaps.first().outwards));
        else if (m_family.fallback == TopAndBottom && floorInRow(0).size() == 1)
            m_maze.setStart(floorInRow(0).first());
        else
            ask(QObject::tr("The maze has no start."), QObject::tr("Mark one, or give --start ROW,COLUMN."),
                m_family);
    }

    void placeUnmarkedTreasure()
    {
        const QPoint corner(m_maze.columns() - 1, m_maze.rows() - 1);
        switch (m_family.fallback) {
        case Family::Fallback::Corners:
            if (!m_maze.isFloor(corner))
                askForTreasure();
            m_maze.addTreasure(corner);
            break;
        case Family::Fallback::TopAndBottom:
            if (floorInRow(corner.y()).size() != 1)
                askForTreasure();
            m_maze.addTreasure(floorInRow(corner.y()).first());
            break;
        case Family::Fallback::BorderGaps:
            if (m_sheet.gaps.size() > 1)
                m_maze.addTreasure(m_sheet.gaps[1].cell);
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

    const MazeSheet& m_sheet;
    const MazeHints& m_hints;
    QString m_characters;
    Family m_family;
    Maze m_maze;
};

} // namespace

Maze mazeOfSheet(const MazeSheet& sheet, const MazeHints& hints)
{
    return SheetInterpreter(sheet, hints).interpret();
}

} // namespace rlab
