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

/// What a user's answers reveal about a maze that the computer cannot see. The start is (0, 0), and the way the
/// user first faces is called north.
class GuidedMap {
    Q_DECLARE_TR_FUNCTIONS(GuidedMap)

public:
    void perform(MazeAction action);
    /// Returns why the answer cannot be right, or an empty string.
    QString violationOf(MazeAction question, bool yes) const;
    void learn(MazeAction question, bool yes);

    /// Every side that is not known to be open is a wall. Throws InputError if the map has grown too large.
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

/// Returns the map described by `answers`, each of which is y or n. Throws InputError if an answer contradicts
/// the map, or if there are too many.
Maze mazeOfAnswers(const QString& answers);

} // namespace rlab
