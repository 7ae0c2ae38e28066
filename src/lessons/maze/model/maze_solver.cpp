#include "lessons/maze/model/maze_solver.h"

#include <array>

namespace rlab {
namespace {

bool deadEnd(Explorer& explorer, const MazeLocals& locals)
{
    return explorer.ask(MazeAction::AskWall, locals) || explorer.ask(MazeAction::AskMarked, locals);
}

bool traverseMaze(Explorer& explorer)
{
    explorer.perform(MazeAction::Begin, {});
    explorer.perform(MazeAction::StepAndMark, {});
    if (explorer.ask(MazeAction::AskTreasure, {})) {
        explorer.perform(MazeAction::PickUp, {});
        explorer.perform(MazeAction::ReturnWithTreasure, {true});
        return true;
    }
    explorer.perform(MazeAction::TurnLeft, {});
    MazeLocals locals;
    for (; locals.direction < 3; ++locals.direction) {
        if (!locals.found && !deadEnd(explorer, locals)) {
            explorer.perform(MazeAction::Recurse, locals);
            locals.found = traverseMaze(explorer);
        }
        explorer.perform(MazeAction::TurnRight, locals);
    }
    explorer.perform(MazeAction::StepAndTurnAround, locals);
    explorer.perform(MazeAction::Return, locals);
    return locals.found;
}

struct ActionInfo {
    bool moves = false;
    /// Students compare these lines with their own program's, so they are never translated.
    std::string_view outputIfNo{};
    std::string_view outputIfYes = outputIfNo;
};

/// In the order of MazeAction.
constexpr std::array<ActionInfo, 15> actionInfo{{
    {}, // Begin
    {true, "Step forward & mark the ground"},
    {false, "Have you found the treasure? No", "Have you found the treasure? Yes"},
    {true, "Pick up the treasure and step backward"},
    {}, // ReturnWithTreasure
    {true, "Turn left 90 degrees"},
    {false, "Are you facing a wall? No", "Are you facing a wall? Yes"},
    {false, "Is the ground ahead marked? No", "Is the ground ahead marked? Yes"},
    {}, // Recurse
    {true, "Turn right 90 degrees"},
    {true, "Step forward, then turn 180 degrees"},
    {}, // Return
    {true, "Turn right 90 degrees"},
    {}, // FirstCall
    {false, "There is no treasure within reach.", "You found it!"},
}};

const ActionInfo& factsOf(MazeAction action)
{
    return actionInfo[static_cast<std::size_t>(action)];
}

} // namespace

bool searchMaze(Explorer& explorer, bool startsOnTreasure)
{
    bool found = startsOnTreasure;
    while (!found) {
        const int turns = explorer.turnsToNextWay();
        if (turns < 0)
            break;
        for (int turn = 0; turn < turns; ++turn)
            explorer.perform(MazeAction::TurnAtStart, {});
        explorer.perform(MazeAction::FirstCall, {});
        found = traverseMaze(explorer);
    }
    explorer.perform(MazeAction::Report, {found});
    return found;
}

Pose after(Pose pose, MazeAction action)
{
    switch (action) {
    case MazeAction::StepAndMark: return {ahead(pose.spot, pose.heading), pose.heading};
    case MazeAction::PickUp: return {ahead(pose.spot, turned(pose.heading, 2)), pose.heading};
    case MazeAction::StepAndTurnAround: return {ahead(pose.spot, pose.heading), turned(pose.heading, 2)};
    case MazeAction::TurnLeft: return {pose.spot, turned(pose.heading, -1)};
    case MazeAction::TurnRight:
    case MazeAction::TurnAtStart: return {pose.spot, turned(pose.heading, 1)};
    default: return pose;
    }
}

Effect effectOf(MazeAction action)
{
    return {factsOf(action).moves, !factsOf(action).outputIfNo.empty()};
}

std::string_view outputOf(MazeAction action, bool yes)
{
    return yes ? factsOf(action).outputIfYes : factsOf(action).outputIfNo;
}

} // namespace rlab
