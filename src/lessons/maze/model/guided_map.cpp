#include "lessons/maze/model/guided_map.h"

#include "core/input_error.h"
#include "lessons/maze/model/files/raw_maze_grid.h"

namespace rlab {
namespace {

/// Gives the stored answers, and then makes the search end.
class MappingExplorer final : public Explorer {
public:
    explicit MappingExplorer(QStringView answers) : m_answers(answers) {}

    const GuidedMap& map() const { return m_map; }
    bool hasAnswersLeft() const { return !m_answers.isEmpty(); }

    void perform(MazeAction action, const MazeLocals& /*locals*/) override
    {
        if (!m_isOver)
            m_map.perform(action);
    }

    bool ask(MazeAction question, const MazeLocals& /*locals*/) override
    {
        m_isOver = m_answers.isEmpty();
        if (m_isOver)
            return true;
        const bool yes = std::exchange(m_answers, m_answers.sliced(1)).front() == u'y';
        if (const QString violation = m_map.violationOf(question, yes); !violation.isEmpty())
            throw InputError(violation);
        m_map.learn(question, yes);
        return yes;
    }

    int turnsToNextWay() override { return std::exchange(m_hasCalled, true) ? -1 : 0; }

private:
    QStringView m_answers;
    GuidedMap m_map;
    bool m_isOver = false;
    bool m_hasCalled = false;
};

} // namespace

void GuidedMap::perform(MazeAction action)
{
    m_pose = after(m_pose, action);
    m_marks << m_pose.spot;
}

QString GuidedMap::violationOf(MazeAction question, bool yes) const
{
    if (question == MazeAction::AskWall && m_isWall.value(sideAhead(), yes) != yes) {
        return yes ? tr("Are you facing a wall? You said Yes, but from the other side you said that there is "
                        "no wall here. Look again, or undo the wrong answer.")
                   : tr("Are you facing a wall? You said No, but from the other side you said that there is a "
                        "wall here. Look again, or undo the wrong answer.");
    }
    if (question == MazeAction::AskMarked && m_marks.contains(ahead(m_pose.spot, m_pose.heading)) != yes) {
        return yes ? tr("Is the ground ahead marked? You said Yes, but the directions so far never took you to "
                        "the spot ahead. Look again, or undo the wrong answer.")
                   : tr("Is the ground ahead marked? You said No, but an earlier direction told you to mark "
                        "the spot ahead. Look again, or undo the wrong answer.");
    }
    return {};
}

void GuidedMap::learn(MazeAction question, bool yes)
{
    if (question == MazeAction::AskTreasure && yes)
        m_treasure = m_pose.spot;
    if (question != MazeAction::AskWall)
        return;
    m_isWall.insert(sideAhead(), yes);
    if (!yes)
        m_extent |= QRect(ahead(m_pose.spot, m_pose.heading), QSize(1, 1));
}

Maze GuidedMap::maze() const
{
    // A margin of unknown ground shows that the map is not the whole maze.
    const QRect extent = m_extent.adjusted(-1, -1, 1, 1);
    requireAllowedSize(extent.height(), extent.width());
    Maze maze(Maze::Style::ThinWalls, extent.height(), extent.width());
    const QPoint origin = -extent.topLeft();
    for (int cell = 0; cell < maze.rows() * maze.columns(); ++cell) {
        const QPoint spot(cell % maze.columns(), cell / maze.columns());
        maze.layFloor(spot);
        for (const Heading side : {Heading::East, Heading::South}) {
            if (!m_isWall.value(spot - origin + ahead(spot - origin, side), true))
                maze.setPassage(spot, side, true);
        }
    }
    maze.setStart(origin);
    if (m_treasure)
        maze.addTreasure(*m_treasure + origin);
    return maze;
}

Maze mazeOfAnswers(const QString& answers)
{
    MappingExplorer explorer(answers);
    searchMaze(explorer);
    if (explorer.hasAnswersLeft())
        throw InputError(GuidedMap::tr("There are more answers than the search needs. Remove the extra ones."));
    return explorer.map().maze();
}

} // namespace rlab
