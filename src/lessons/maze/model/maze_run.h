#pragma once

#include "lessons/maze/model/maze_search.h"
#include "trace/recorded/recorded_run.h"

#include <QCoreApplication>

namespace rlab {

/// What a maze of the gallery is meant to show.
struct GalleryRemark {
    QString text;
    /// Whether `text` names a count of calls.
    bool revealsTotal = false;
};

class MazeRun final : public RecordedRun {
    Q_DECLARE_TR_FUNCTIONS(MazeRun)

public:
    /// `point` is what this maze is meant to show, if anything.
    MazeRun(Maze maze, MazeSearch search, const SearchOptions& searchOptions = {}, GalleryRemark point = {});

    const SearchOptions& searchOptions() const { return m_searchOptions; }
    const GalleryRemark& point() const { return m_point; }
    /// The most calls that any search of this maze could make: one for each open spot but the start.
    int callLimit() const { return m_maze.floorCells() - int{m_maze.contains(m_maze.start())}; }
    /// The cell that the user calls row 0, column 0. On a map that grows, it is the start.
    QPoint origin() const { return m_searchOptions.isGuided() ? m_maze.start() : QPoint(); }
    /// The steps since the last answer that give the user a direction.
    QList<int> directionsSinceLastAnswer() const;
    const Maze& maze() const { return m_maze; }
    const SearchResults& results() const { return m_results; }
    const Visit& visitOf(QPoint spot) const { return m_results.visits[m_maze.indexOf(spot)]; }
    /// Where the explorer stands while `call` is current; the start spot for Recording::noCall.
    QPoint spotOf(int call) const;
    /// Not for the start spot, which is marked at step 0 by no call.
    const Recording::CallRecord& callThatMarked(const Visit& visit) const
    {
        return recording().call(recording().latestCallAt(visit.markedAt));
    }
    MazeStepData stepDataAt(int step) const { return MazeStepData::unpack(recording().event(step).note); }

    bool isBrokenOnPurpose() const override { return !m_searchOptions.marks; }
    QString remarkOnCalls() const override;
    Growth growth() const override;
    QJsonObject outcome() const override;

private:
    SnapshotPtr makeSnapshot(const Recording::Cursor& cursor) const override;
    std::string_view outputLine(int step, std::string& buffer) const override;

    Maze m_maze;
    SearchResults m_results;
    SearchOptions m_searchOptions;
    GalleryRemark m_point;
};

class MazeSnapshot final : public RecordedSnapshot {
public:
    MazeSnapshot(const MazeRun& run, const Recording::Cursor& cursor)
        : RecordedSnapshot(run, cursor), m_mazeRun(run)
    {
    }

    const MazeRun& mazeRun() const { return m_mazeRun; }
    int stepNumber() const { return static_cast<int>(index()); }
    /// Has no meaning at step 0.
    MazeStepData note() const { return mazeRun().stepDataAt(stepNumber()); }
    Pose explorer() const;
    bool carriesTreasure() const { return stepNumber() >= mazeRun().results().pickedUpAt; }

    Frame frame(int depth) const override;
    Caption caption() const override;
    QString stageInWords() const override;
    QJsonObject stageState() const override;

private:
    const MazeRun& m_mazeRun;
};

} // namespace rlab
