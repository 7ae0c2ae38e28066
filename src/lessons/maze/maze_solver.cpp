#include "lessons/maze/maze_solver.h"

#include <QObject>

#include <array>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

bool deadEnd(Explorer& explorer, const MazeLocals& locals)
{
    return explorer.ask(MazeAct::AskWall, locals) || explorer.ask(MazeAct::AskMarked, locals);
}

bool traverseMaze(Explorer& explorer)
{
    explorer.perform(MazeAct::Begin, {});
    explorer.perform(MazeAct::StepAndMark, {});
    if (explorer.ask(MazeAct::AskTreasure, {})) {
        explorer.perform(MazeAct::PickUp, {});
        explorer.perform(MazeAct::ReturnWithTreasure, {true});
        return true;
    }
    explorer.perform(MazeAct::TurnLeft, {});
    MazeLocals locals;
    for (; locals.direction < 3; ++locals.direction) {
        if (!locals.found && !deadEnd(explorer, locals)) {
            explorer.perform(MazeAct::Recurse, locals);
            locals.found = traverseMaze(explorer);
        }
        explorer.perform(MazeAct::TurnRight, locals);
    }
    explorer.perform(MazeAct::StepAndTurnAround, locals);
    explorer.perform(MazeAct::Return, locals);
    return locals.found;
}

struct ActFacts {
    int line;
    bool moves = false;
    /// Students compare these lines with their own program's, so they are never translated.
    std::string_view outputIfNo{};
    std::string_view outputIfYes = outputIfNo;
};

/// In the order of MazeAct.
constexpr std::array<ActFacts, 15> actFacts{{
    {1},
    {2, true, "Step forward & mark the ground"},
    {3, false, "Have you found the treasure? No", "Have you found the treasure? Yes"},
    {4, true, "Pick up the treasure and step backward"},
    {5},
    {7, true, "Turn left 90 degrees"},
    {11, false, "Are you facing a wall? No", "Are you facing a wall? Yes"},
    {11, false, "Is the ground ahead marked? No", "Is the ground ahead marked? Yes"},
    {12},
    {13, true, "Turn right 90 degrees"},
    {15, true, "Step forward, then turn 180 degrees"},
    {16},
    {25, true, "Turn right 90 degrees"},
    {26},
    {27, false, "There is no treasure within reach.", "You found it!"},
}};

const ActFacts& factsOf(MazeAct act)
{
    return actFacts[static_cast<std::size_t>(act)];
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
            explorer.perform(MazeAct::TurnAtStart, {});
        explorer.perform(MazeAct::FirstCall, {});
        found = traverseMaze(explorer);
    }
    explorer.perform(MazeAct::Report, {found});
    return found;
}

Pose after(Pose pose, MazeAct act)
{
    switch (act) {
    case MazeAct::StepAndMark: return {ahead(pose.spot, pose.heading), pose.heading};
    case MazeAct::PickUp: return {ahead(pose.spot, turned(pose.heading, 2)), pose.heading};
    case MazeAct::StepAndTurnAround: return {ahead(pose.spot, pose.heading), turned(pose.heading, 2)};
    case MazeAct::TurnLeft: return {pose.spot, turned(pose.heading, -1)};
    case MazeAct::TurnRight:
    case MazeAct::TurnAtStart: return {pose.spot, turned(pose.heading, 1)};
    default: return pose;
    }
}

Listing mazeListing()
{
    return {QObject::tr("Promise: searches ahead, comes back, and says if it found treasure."),
            uR"(bool traverseMaze() {
  stepForwardAndMark();
  if (atTreasure()) {
    pickUpAndStepBack();
    return true;
  }
  turnLeft();
  bool found = false;
  for (int direction = 0;
       direction < 3; ++direction) {
    if (!found && !deadEnd())
      found = traverseMaze();
    turnRight();
  }
  stepForwardAndTurnAround();
  return found;
}

bool deadEnd() {
  return wallAhead() || markAhead();
}

int main() {
  bool found = atTreasure();
  while (!found && turnToOpenSpot())
    found = traverseMaze();
  report(found);
})"_s.split(u'\n')};
}

int lineOf(MazeAct act)
{
    return factsOf(act).line;
}

Effect effectOf(MazeAct act)
{
    return {factsOf(act).moves, !factsOf(act).outputIfNo.empty()};
}

std::string_view outputOf(MazeAct act, bool yes)
{
    return yes ? factsOf(act).outputIfYes : factsOf(act).outputIfNo;
}

} // namespace rlab
