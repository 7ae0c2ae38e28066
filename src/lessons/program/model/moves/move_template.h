#pragma once

#include "lessons/program/model/moves/line_fields.h"

#include <QCoreApplication>
#include <QStringList>

#include <array>

namespace rlab {

/// How a program words its moves. It has no word of any language: only the pegs' names, and what stands around
/// them.
struct MoveTemplate {
    Q_DECLARE_TR_FUNCTIONS(MoveTemplate)

public:
    FieldSize fieldSize = FieldSize::Words;
    /// What stands between the two pegs, as LineFields::writeBetween() gives it, and how many fields that has.
    std::string connector{};
    int fieldsBetween = 0;
    /// The names of A, B and C. One that the program never prints is empty.
    std::array<std::string, 3> pegs{};
    bool isTargetFirst = false;
    /// Whether any two names in a line are a move, whatever stands between them.
    bool takesAnyConnector = false;
    /// The texts that stand before the first peg of more than one move.
    std::vector<std::string> leads{};
    /// The names do not say which peg is the goal, so it is the one that the last move reaches.
    bool isGoalAssumed = false;
    /// The target comes first, but no word that is known says so.
    bool isOrderAssumed = false;

    /// Returns 0 to 2, or -1.
    int pegNamed(std::string_view name) const;
    /// For a report. `discPlace` is the index in WordedMove::numbers of the disc, or -1.
    QString inWords(int discPlace) const;
};

/// A move as a line has it.
struct WordedMove {
    static constexpr int maxNumbers = 3;
    static constexpr int noNumber = -1;

    /// The pegs in the order in which they are named, from 0 to 2, or -1 for an unknown name.
    std::array<qint8, 2> pegs{};
    /// An index into WordedMoves::leads.
    int lead = 0;
    /// The offset in the output just after it.
    int end = 0;
    /// The numbers before the first peg, nearest first, then those between the pegs, and then those after them.
    std::array<int, std::size_t{3} * maxNumbers> numbers{};
};

struct WordedMoves {
    std::vector<WordedMove> moves;
    std::vector<std::string> leads;
    /// The first name that is not a peg's, in a line that is like a move.
    std::string strayName;

    /// Finds every move of that template, several in a line too. A heading or a summary that only looks like
    /// one is left out, and nothing else is.
    static WordedMoves in(QByteArrayView output, const MoveTemplate& wording);
};

} // namespace rlab
