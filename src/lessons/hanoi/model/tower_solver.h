#pragma once

#include "trace/computed/tracer.h"

namespace rlab {

/// 'A', 'B' or 'C'.
using Peg = char;

constexpr Peg thirdPeg(Peg one, Peg another)
{
    return static_cast<Peg>('A' + 'B' + 'C' - one - another);
}

/// One call of either puzzle. In the adjacent one, `mid` is always B.
struct TowerVars {
    enum class Action { Begin, Test, Delegate, Send, End };

    Peg src;
    Peg mid;
    Peg dst;
    int n;

    Action action = Action::Begin;
    /// Where Send takes disc n, or Delegate asks for the smaller discs to go.
    Peg from = src;
    Peg to = src;
    /// How many of the call's own sends and recursive calls are complete.
    int partsDone = 0;
    Peg largestOn = src;
    Peg smallerOn = src;
};

/// The statements of both puzzles. Only the adjacent one has the second sends and the third call.
enum class TowerStatement {
    Begin,
    Test,
    BaseSend,
    SecondBaseSend,
    BaseReturn,
    FirstCall,
    Send,
    SecondCall,
    SecondSend,
    ThirdCall,
    Return,
};

using TowerTracer = Tracer<TowerVars>;

/// These make the first call of each puzzle.
void solveHanoi(TowerTracer& tracer, int discs);
void solveAdjacent(TowerTracer& tracer, int discs);

} // namespace rlab
