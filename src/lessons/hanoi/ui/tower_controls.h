#pragma once

#include "lessons/hanoi/model/towers.h"
#include "ui/stage/lesson_controls.h"

#include <memory>

namespace Ui {
class TowerControls;
}

namespace rlab {

class TowerStage;

/// Sets the number of discs, and checks the moves that the user makes by hand.
class TowerControls final : public LessonControls {
    Q_OBJECT

public:
    TowerControls(Player& player, TowerStage& stage);
    ~TowerControls() override;

private:
    void requestChange(const Options& options, const QString& name) override;
    void refresh(const Snapshot& snapshot) override;
    void showSnapshot(const Snapshot& snapshot) override;
    void tryMove(const QString& pegs);
    void undo();
    void showHint();
    void requestMoves();

    std::unique_ptr<Ui::TowerControls> m_ui;
    TowerStage& m_stage;
    /// Includes moves that are requested but not shown yet, so that quick moves are checked correctly.
    Towers m_towers;
    QList<TowerMove> m_moves;
};

} // namespace rlab
