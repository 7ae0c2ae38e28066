#pragma once

#include "lessons/maze/model/maze.h"
#include "trace/computed/tracer.h"
#include "trace/listing.h"

#include <cstdint>
#include <string_view>

namespace rlab {

/// The statements of the search.
enum class MazeAction {
    Begin,
    StepAndMark,
    AskTreasure,
    PickUp,
    ReturnWithTreasure,
    TurnLeft,
    AskWall,
    AskMarked,
    Recurse,
    TurnRight,
    StepAndTurnAround,
    Return,
    // At the start spot, outside the recursion:
    TurnAtStart,
    FirstCall,
    Report,
};

struct MazeLocals {
    bool found = false;
    /// 0 is left, 1 ahead and 2 right, as seen on arrival.
    std::uint8_t direction = 0;
};

/// Walks the maze. The solver learns about the maze only through the explorer's answers.
class Explorer {
public:
    virtual ~Explorer() = default;

    virtual void perform(MazeAction action, const MazeLocals& locals) = 0;
    virtual bool ask(MazeAction question, const MazeLocals& locals) = 0;
    /// On the start spot: how many right turns lead to the next open, unmarked spot, or -1.
    virtual int turnsToNextWay() = 0;
};

/// Searches from the start spot, and returns whether the treasure was found. It recurses once for
/// each cell of the path, so the caller provides the stack.
bool searchMaze(Explorer& explorer, bool startsOnTreasure = false);

/// Returns the explorer's pose after `action`.
Pose after(Pose pose, MazeAction action);

Effect effectOf(MazeAction action);
/// What `action` prints. `yes` is the answer to a question, or for the report whether the search succeeded.
std::string_view outputOf(MazeAction action, bool yes);

} // namespace rlab
