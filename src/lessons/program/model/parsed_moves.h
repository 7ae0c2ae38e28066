#pragma once

#include "lessons/hanoi/model/towers.h"

namespace rlab {

struct ParsedMoves {
    /// A disc that is named 0 is -1 here.
    std::vector<TowerMove> moves;
    /// For each move, the bytes of output up to its last character.
    std::vector<int> ends;

    /// The tower moves that a program announces, one per line, in any of the usual wordings. A line of just two
    /// pegs, such as "1 3", counts only if moves are `expected`.
    static ParsedMoves in(QByteArrayView output, bool expected);
};

/// Calls `visit(line, end)` for each line, with trailing white space removed. `end` is the offset of the
/// trimmed line's end.
void forEachLine(QByteArrayView output, const std::function<void(QByteArrayView line, int end)>& visit);

} // namespace rlab
