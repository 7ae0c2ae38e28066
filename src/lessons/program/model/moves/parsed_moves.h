#pragma once

#include "lessons/hanoi/model/towers.h"
#include "lessons/program/model/moves/move_template.h"

namespace rlab {

/// How a marker says that moves are worded, in place of what would be inferred.
struct MoveFormat {
    /// Such as "Move {disc} from {from} to {to}". Empty to infer it.
    QString pattern{};
    /// The names of A, B and C. Empty to infer them.
    QStringList pegs{};

    /// Throws InputError.
    void requireValid() const;
};

/// The tower moves in a program's output.
struct ParsedMoves {
    Q_DECLARE_TR_FUNCTIONS(ParsedMoves)

public:
    /// A disc that is named 0 is -1 here.
    std::vector<TowerMove> moves;
    /// For each move, the bytes of output up to its last character.
    std::vector<int> ends;
    /// The index of the first move that names something that is no peg, or -1, and that name.
    int strayMove = -1;
    QString strayName;
    /// What the program calls A, B and C.
    QStringList pegNames;
    /// Says how they were read.
    QString reading;
    /// Whether the words say which way the discs go, so that these are hardly something else.
    bool hasDirection = false;

    /// Infers the wording. See findMoveTemplate().
    static ParsedMoves in(QByteArrayView output, bool expected);
    static ParsedMoves in(QByteArrayView output, const std::optional<MoveTemplate>& wording,
                          const MoveFormat& format = {});
};

} // namespace rlab
