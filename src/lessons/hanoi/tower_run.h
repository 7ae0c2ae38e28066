#pragma once

#include "lessons/hanoi/tower_puzzle.h"
#include "trace/computed_run.h"

#include <array>

namespace rlab {

class TowerRun final : public ComputedRun<TowerVars> {
public:
    TowerRun(Puzzle puzzle, int discs);

    Puzzle puzzle() const { return m_puzzle; }
    int discs() const { return maxDepth(); }
    Growth growth() const override;

private:
    SnapshotPtr makeSnapshot(Trail<TowerVars> trail) const override;
    void writeOutputLine(const TowerVars& vars, std::string& text) const override;

    Puzzle m_puzzle;
};

class TowerSnapshot final : public ComputedSnapshot<TowerVars> {
public:
    /// The discs on A, B and C, bottom to top.
    using Pegs = std::array<QList<int>, 3>;

    using ComputedSnapshot::ComputedSnapshot;

    const TowerRun& towerRun() const { return static_cast<const TowerRun&>(*run()); }
    Pegs pegs() const;

    Frame frame(int depth) const override;
    Caption caption() const override;
    QJsonObject stageState() const override;
};

} // namespace rlab
