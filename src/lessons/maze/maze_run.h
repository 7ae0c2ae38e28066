#pragma once

#include "lessons/maze/maze_search.h"
#include "trace/recorded_run.h"

namespace rlab {

/// What a maze of the gallery is meant to show.
struct MazePoint {
    QString text;
    /// It names a count of calls.
    bool tellsTotal = false;
};

class MazeRun final : public RecordedRun {
public:
    /// `point` is what this maze is meant to show, if anything.
    MazeRun(Maze maze, MazeSearch search, const SearchTerms& terms = {}, MazePoint point = {});

    const SearchTerms& terms() const { return m_terms; }
    const MazePoint& point() const { return m_point; }
    /// The most calls that any search of this maze could make: one for each open spot but the start.
    int callLimit() const { return m_maze.floorCells() - int{m_maze.contains(m_maze.start())}; }
    /// The cell that the user calls row 0, column 0. On a map that grows, it is the start.
    QPoint origin() const { return m_terms.isGuided() ? m_maze.start() : QPoint(); }
    /// The steps since the last answer that give the user a direction.
    QList<int> directionsSinceLastAnswer() const;
    const Maze& maze() const { return m_maze; }
    const MazeFindings& findings() const { return m_findings; }
    const Visit& visitOf(QPoint spot) const { return m_findings.visits[m_maze.indexOf(spot)]; }
    /// Where the explorer stands while `call` is current; the start spot for Recording::noCall.
    QPoint spotOf(int call) const;
    MazeNote noteAt(int step) const { return MazeNote::unpack(recording().event(step).note); }

    bool asksWhatGoesWrong() const override { return !m_terms.marks; }
    QString remarkOnCalls() const override;
    Growth growth() const override;
    QJsonObject outcome() const override;

private:
    SnapshotPtr makeSnapshot(const Recording::Cursor& cursor) const override;
    std::string_view outputLine(int step, std::string& buffer) const override;

    Maze m_maze;
    MazeFindings m_findings;
    SearchTerms m_terms;
    MazePoint m_point;
};

class MazeSnapshot final : public RecordedSnapshot {
public:
    using RecordedSnapshot::RecordedSnapshot;

    const MazeRun& mazeRun() const { return static_cast<const MazeRun&>(*run()); }
    int stepNumber() const { return index().convert_to<int>(); }
    /// Has no meaning at the start.
    MazeNote note() const { return mazeRun().noteAt(stepNumber()); }
    Pose explorer() const;
    bool carriesTreasure() const { return stepNumber() >= mazeRun().findings().pickedUpAt; }

    Frame frame(int depth) const override;
    Caption caption() const override;
    QString stageInWords() const override;
    QJsonObject stageState() const override;
};

} // namespace rlab
