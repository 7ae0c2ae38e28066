#pragma once

#include "lessons/hanoi/model/towers.h"
#include "trace/computed/computed_run.h"

#include <QCoreApplication>

namespace rlab {

class TowerRun final : public ComputedRun<TowerVars> {
    Q_DECLARE_TR_FUNCTIONS(TowerRun)

public:
    TowerRun(Puzzle puzzle, int discs);

    Puzzle puzzle() const { return m_puzzle; }
    int discs() const { return maxDepth(); }
    Growth growth() const override;
    void printAll(const LineSink& sink) const override;

private:
    SnapshotPtr makeSnapshot(SolverState<TowerVars> state) const override;
    std::string_view outputLine(const TowerVars& vars, std::string& buffer) const override;

    Puzzle m_puzzle;
};

class TowerSnapshot : public StackSnapshot<TowerVars>, public ShowsTowers {
public:
    template <class RunType>
    TowerSnapshot(const RunType& run, SolverState<TowerVars> state, Puzzle puzzle, int discs)
        : StackSnapshot(run, std::move(state)), m_puzzle(puzzle), m_discs(discs)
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
