#include "lessons/program/model/tower_output.h"

using namespace rlab;

/// Any output can be searched for moves, and the moves that are found lie within it, in order.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const QByteArrayView output(data, static_cast<qsizetype>(size));
    const ParsedMoves moves = ParsedMoves::in(output, size % 2 == 0);
    if (!std::ranges::is_sorted(moves.ends) || (!moves.ends.empty() && moves.ends.back() > output.size()))
        qFatal("The moves are out of order.");
    const TowerOutput towers(moves, Puzzle::Hanoi);
    if (towers.discs() > 0)
        towers.after(towers.legalMoves());
    return 0;
}
