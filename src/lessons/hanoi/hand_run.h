#pragma once

#include "lessons/hanoi/towers.h"
#include "trace/recorded_run.h"

namespace rlab {

/// The moves that a user has made, a step each. It has no listing and makes no call.
class HandRun final : public RecordedRun {
public:
    static constexpr int mostMoves = 20'000;

    /// `moves` is such as "AC AB". Throws Refusal, also for a move that the rules forbid.
    HandRun(const Towers& start, const QString& moves);

    const QList<TowerMove>& moves() const { return m_moves; }
    Towers towersAfter(int moves) const;

private:
    HandRun(Towers start, QList<TowerMove> moves);
    SnapshotPtr makeSnapshot(const Recording::Cursor& cursor) const override;
    std::string_view outputLine(int step, std::string& buffer) const override;

    Towers m_start;
    QList<TowerMove> m_moves;
};

class HandSnapshot final : public RecordedSnapshot, public ShowsTowers {
public:
    HandSnapshot(const HandRun& run, const Recording::Cursor& cursor);

    /// Those made so far.
    QList<TowerMove> moves() const;
    Towers towers() const override { return m_towers; }
    Frame frame(int /*depth*/) const override { return {}; }
    Caption caption() const override;
    QString stageInWords() const override { return m_towers.inWords(); }
    QJsonObject stageState() const override { return m_towers.asJson(); }

private:
    Towers m_towers;
};

} // namespace rlab
