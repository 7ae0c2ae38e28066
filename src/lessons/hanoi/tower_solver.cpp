#include "lessons/hanoi/tower_solver.h"

#include "lessons/hanoi/tower_call.h"

namespace rlab {
namespace {

void hanoi(TowerTracer& tracer, Peg src, Peg mid, Peg dst, int n)
{
    TowerCall call(tracer, {src, mid, dst, n});
    if (!call.begin(1))
        return;
    if (call.isBaseCase(3)) {
        call.send(4, src, dst);
        call.end(5);
        return;
    }
    call.delegate(7, src, mid);
    hanoi(tracer, src, dst, mid, n - 1);
    call.send(8, src, dst);
    call.delegate(9, mid, dst);
    hanoi(tracer, mid, src, dst, n - 1);
    call.end(10);
}

void move(TowerTracer& tracer, Peg src, Peg dst, int n)
{
    TowerCall call(tracer, {src, 'B', dst, n});
    if (!call.begin(1))
        return;
    if (call.isBaseCase(2)) {
        call.send(3, src, 'B');
        call.send(4, 'B', dst);
        call.end(5);
        return;
    }
    call.delegate(7, src, dst);
    move(tracer, src, dst, n - 1);
    call.send(8, src, 'B');
    call.delegate(9, dst, src);
    move(tracer, dst, src, n - 1);
    call.send(10, 'B', dst);
    call.delegate(11, src, dst);
    move(tracer, src, dst, n - 1);
    call.end(12);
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
