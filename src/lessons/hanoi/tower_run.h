#pragma once

#include "lessons/hanoi/towers.h"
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

class TowerSnapshot : public TrailSnapshot<TowerVars>, public ShowsTowers {
public:
    template <class RunType>
    TowerSnapshot(const RunType& run, Trail<TowerVars> trail, Puzzle puzzle, int discs)
        : TrailSnapshot(run, std::move(trail)), m_puzzle(puzzle), m_discs(discs)
    {
    }

    Puzzle puzzle() const { return m_puzzle; }
    int discs() const { return m_discs; }

    Towers towers() const override;
    const TowerVars* towerCallAt(int depth) const override { return depth > 0 ? &varsAt(depth) : nullptr; }
    bool keepsPromises() const override { return true; }

    Frame frame(int depth) const override;
    Caption caption() const override;
    QString stageInWords() const override { return towers().inWords(); }
    QJsonObject stageState() const override { return towers().asJson(); }

private:
    Puzzle m_puzzle;
    int m_discs;
};

} // namespace rlab
