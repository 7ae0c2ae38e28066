#pragma once

#include "core/options.h"
#include "lessons/hanoi/model/tower_puzzle.h"
#include "lessons/program/model/moves/parsed_moves.h"

namespace rlab {

/// What a program must do to be correct, and how it is run.
struct Exercise {
    Q_DECLARE_TR_FUNCTIONS(Exercise)

public:
    struct Case {
        QString name;
        QByteArray input;
        QByteArray output;
    };

    /// Nothing for an exercise that is judged by its cases.
    std::optional<Puzzle> puzzle;
    /// In rising order.
    QList<int> discs{};
    /// Nothing if B and C both count.
    std::optional<Peg> goal{};
    MoveFormat format{};
    QList<Case> cases{};
    bool requiresRecursion = false;

    /// If set, it is the program's whole input, and the number of discs is not given.
    std::optional<QByteArray> input{};
    QStringList arguments{};
    QString call{};
    int seconds = 0;
    bool isolates = true;

    /// `mark` takes several sizes or cases, and `check` a source.
    static QList<OptionSpec> optionSpecs(bool isForClass);
    /// Throws InputError, and an EnvironmentError if programs cannot be isolated. May block.
    static Exercise parse(std::optional<Puzzle> puzzle, const Options& options, bool isForClass);
};

} // namespace rlab
