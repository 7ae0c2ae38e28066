#include "lessons/hanoi/model/tower_solver.h"

#include "lessons/hanoi/model/tower_call.h"

namespace rlab {
namespace {

void hanoi(TowerTracer& tracer, Peg src, Peg mid, Peg dst, int n)
{
    using enum TowerStatement;
    TowerCall call(tracer, {src, mid, dst, n});
    if (!call.begin(Begin))
        return;
    if (call.isBaseCase(Test)) {
        call.send(BaseSend, src, dst);
        call.end(BaseReturn);
        return;
    }
    call.delegate(FirstCall, src, mid);
    hanoi(tracer, src, dst, mid, n - 1);
    call.send(Send, src, dst);
    call.delegate(SecondCall, mid, dst);
    hanoi(tracer, mid, src, dst, n - 1);
    call.end(Return);
}

void move(TowerTracer& tracer, Peg src, Peg dst, int n)
{
    using enum TowerStatement;
    TowerCall call(tracer, {src, 'B', dst, n});
    if (!call.begin(Begin))
        return;
    if (call.isBaseCase(Test)) {
        call.send(BaseSend, src, 'B');
        call.send(SecondBaseSend, 'B', dst);
        call.end(BaseReturn);
        return;
    }
    call.delegate(FirstCall, src, dst);
    move(tracer, src, dst, n - 1);
    call.send(Send, src, 'B');
    call.delegate(SecondCall, dst, src);
    move(tracer, dst, src, n - 1);
    call.send(SecondSend, 'B', dst);
    call.delegate(ThirdCall, src, dst);
    move(tracer, src, dst, n - 1);
    call.end(Return);
}

} // namespace

void solveHanoi(TowerTracer& tracer, int discs)
{
    hanoi(tracer, 'A', 'B', 'C', discs);
}

void solveAdjacent(TowerTracer& tracer, int discs)
{
    move(tracer, 'A', 'C', discs);
}

} // namespace rlab
