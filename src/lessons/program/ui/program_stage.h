#pragma once

#include "lessons/hanoi/ui/tower_stage.h"
#include "lessons/maze/ui/maze_stage.h"
#include "lessons/program/ui/heights_stage.h"

namespace rlab {

/// Shows the tower, heights or maze stage, whichever suits the program's output.
class ProgramStage final : public Stage {
public:
    ProgramStage();

private:
    void arrange() override;

    TowerStage m_towers;
    HeightsStage m_heights;
    MazeStage m_maze;
    Stage* m_shown = nullptr;
};

} // namespace rlab
