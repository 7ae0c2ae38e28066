#pragma once

#include "lessons/maze/model/maze.h"
#include "lessons/maze/model/maze_solver.h"

#include <QCoreApplication>
#include <QHash>
#include <QRect>
#include <QSet>

namespace rlab {

/// Keeps a guided search within the stack of an ordinary thread.
constexpr int maxAnswers = 5000;

/// What a user's answers have told of a maze that the computer cannot see. The start is (0, 0),
/// and the way the user first faces is called north.
class GuidedMap {
    Q_DECLARE_TR_FUNCTIONS(GuidedMap)

public:
    void perform(MazeAction action);
    /// Why the answer cannot be right, or nothing.
    QString violationOf(MazeAction question, bool yes) const;
    void learn(MazeAction question, bool yes);

    /// What is not known to be open is wall. Throws a InputError if the map has outgrown the limit.
    Maze maze() const;

private:
    /// The point halfway to the spot ahead, in half cells: the same from both sides.
    QPoint sideAhead() const { return m_pose.spot + ahead(m_pose.spot, m_pose.heading); }

    Pose m_pose;
    QSet<QPoint> m_marks{QPoint()};
    QHash<QPoint, bool> m_isWall{{QPoint(0, -1), false}};
    QRect m_extent{QPoint(0, -1), QPoint(0, 0)};
    std::optional<QPoint> m_treasure;
};

/// The map that `answers`, a y or an n each, draw. Throws a InputError for an answer that contradicts
/// it, or for one too many.
Maze mazeOfAnswers(const QString& answers);

} // namespace rlab
