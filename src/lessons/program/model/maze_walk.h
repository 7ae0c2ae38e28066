#pragma once

#include "lessons/maze/model/maze_search.h"

#include <QCoreApplication>
#include <QString>

namespace rlab {

/// An explorer who carries out the directions that a program prints, and answers its questions.
class MazeWalk {
    Q_DECLARE_TR_FUNCTIONS(MazeWalk)

public:
    /// After `bytes` bytes of output, the walk has taken `steps` steps.
    struct Progress {
        int bytes;
        int steps;
        bool isMove;
    };

    explicit MazeWalk(Maze maze);

    /// `output` is all that has been printed. Reads on to the next question, and returns its answer.
    std::optional<bool> followToQuestion(QByteArrayView output);

    /// Why the last direction could not be carried out. The walk ends there.
    const QString& violation() const { return m_violation; }
    const std::vector<Progress>& progress() const { return m_progress; }
    /// Returns the walk in the form that the maze's stage draws.
    MazeSearch takeSearch();

private:
    void followDirections(const QString& text);
    std::optional<bool> answer(const QString& question);
    void walk(Heading way);
    void turn(int quartersRight);
    Recording::Note noteOf(MazeAction action, bool answer = false) const;
    Visit& visitOf(QPoint spot) { return m_search.results.visits[m_maze.indexOf(spot)]; }

    Maze m_maze;
    MazeSearch m_search;
    Pose m_pose;
    /// The spots from the start to where the explorer stands.
    QList<QPoint> m_path;
    qsizetype m_bytesRead = 0;
    std::vector<Progress> m_progress;
    QString m_violation;
};

} // namespace rlab
