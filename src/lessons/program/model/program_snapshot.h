#pragma once

#include "lessons/program/model/program_run.h"

namespace rlab {

class ProgramSnapshot final : public RecordedSnapshot, public ShowsTowers {
public:
    ProgramSnapshot(const ProgramRun& run, const Recording::Cursor& cursor);

    const ProgramRun& programRun() const { return m_programRun; }
    int stepNumber() const { return static_cast<int>(index()); }
    bool isIllegalMove() const { return step().isMove && done().moves == programRun().drawing().illegalMove; }

    /// Where the explorer is, if the program is drawn as a maze.
    const SnapshotPtr& walk() const { return m_walk; }
    // These two need the program to be drawn as towers.
    Towers towers() const override;
    std::optional<TowerMove> rejectedMove() const override;

    int lastStepAt(int depth) const override;
    Frame frame(int depth) const override;
    Frame fullFrame(int depth) const override;
    QByteArray valuesAsJson(int depth) const override;
    int resumeLineAt(int depth) const override;
    Caption caption() const override;
    std::optional<Counter> counterForMoves() const override;
    std::optional<QString> unfinishedLine() const override;
    QString stageInWords() const override;
    QJsonObject stageState() const override;

private:
    /// A deep stack leaves less room for each frame.
    int valuesInFull() const;

    const ProgramRun& m_programRun;
    SnapshotPtr m_walk;
};

} // namespace rlab
