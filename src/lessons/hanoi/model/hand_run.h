#pragma once

#include "lessons/hanoi/model/towers.h"
#include "trace/recorded/recorded_run.h"

#include <QCoreApplication>

namespace rlab {

/// The moves that a user has made, one per step. It has no listing and makes no call.
class HandRun final : public RecordedRun {
    Q_DECLARE_TR_FUNCTIONS(HandRun)

public:
    static constexpr int maxMoves = 20'000;

    /// `moves` looks like "AC AB". Throws InputError, also for a move that the rules forbid.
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

    /// Returns the moves made so far.
    QList<TowerMove> moves() const;
    Towers towers() const override { return m_towers; }
    Frame frame(int /*depth*/) const override { return {}; }
    Caption caption() const override;
    QString stageInWords() const override { return m_towers.inWords(); }
    QJsonObject stageState() const override { return m_towers.asJson(); }

private:
    const HandRun& m_handRun;
    Towers m_towers;
};

} // namespace rlab
