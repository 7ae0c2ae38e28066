#pragma once

#include "lessons/hanoi/ui/tower_stage.h"
#include "lessons/maze/ui/maze_stage.h"
#include "lessons/program/ui/data/data_stage.h"
#include "lessons/program/ui/heights_stage.h"
#include "lessons/program/ui/turtle_stage.h"

namespace rlab {

/// Shows the tower, heights, maze, turtle or data stage, whichever suits the program.
class ProgramStage final : public Stage {
public:
    ProgramStage();

    std::optional<Count> stepAt(QPointF point) const override
    {
        return m_shown ? m_shown->stepAt(point) : std::nullopt;
    }

private:
    void arrange() override;

    TowerStage m_towers;
    HeightsStage m_heights;
    MazeStage m_maze;
    TurtleStage m_turtle;
    DataStage m_data;
    Stage* m_shown = nullptr;
};

} // namespace rlab
