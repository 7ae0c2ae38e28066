#pragma once

#include "lessons/hanoi/model/tower_run.h"
#include "trace/recorded/halted_run.h"

namespace rlab {

enum class TowerFlaw { NoBaseCase, SwappedArguments };

/// A tower listing with one mistake in it, run up to its first illegal move or the depth limit.
class BrokenTowerRun final : public HaltedRun<TowerVars> {
public:
    BrokenTowerRun(Puzzle puzzle, int discs, TowerFlaw flaw);

    TowerFlaw flaw() const { return m_flaw; }
    /// Returns the towers after the legal moves up to and including `step`.
    Towers towersAt(int step) const;

private:
    SnapshotPtr makeSnapshot(const Recording::Cursor& cursor) const override;
    std::string_view outputLine(int step, std::string& buffer) const override;

    Towers m_start;
    TowerFlaw m_flaw;
};

} // namespace rlab
