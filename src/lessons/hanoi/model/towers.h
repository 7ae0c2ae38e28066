#pragma once

#include "core/count.h"
#include "lessons/hanoi/model/tower_puzzle.h"

#include <QCoreApplication>

#include <array>
#include <optional>

namespace rlab {

struct TowerMove {
    Peg from;
    Peg to;
    /// 0 stands for whichever disc is on top.
    int disc = 0;

    bool operator==(const TowerMove&) const = default;
    /// "AC"
    QString pegs() const { return {QChar::fromLatin1(from) + QString(QChar::fromLatin1(to))}; }
};

/// The discs on the three pegs, and the rules that they move by.
struct Towers {
    Q_DECLARE_TR_FUNCTIONS(Towers)

public:
    Puzzle puzzle = Puzzle::Hanoi;
    /// The discs on A, B and C, bottom to top.
    std::array<QList<int>, 3> pegs{};

    static Towers atStart(Puzzle puzzle, int discs);
    bool operator==(const Towers&) const = default;

    int discs() const { return static_cast<int>(pegs[0].size() + pegs[1].size() + pegs[2].size()); }
    /// Returns 0 for an empty peg.
    int topOf(Peg peg) const { return pegs[peg - 'A'].isEmpty() ? 0 : pegs[peg - 'A'].last(); }
    Peg pegOf(int disc) const;

    /// Returns why the rules forbid `move`, or an empty string if they allow it.
    QString violationOf(const TowerMove& move) const;
    /// `move` must be legal.
    void make(const TowerMove& move) { pegs[move.to - 'A'] << pegs[move.from - 'A'].takeLast(); }

    /// The shortest way to get every disc to C.
    struct Way {
        Count moves = 0;
        std::optional<TowerMove> firstMove;
    };
    Way shortestSolution() const;

    QString inWords() const;
    /// For Snapshot::stageState().
    QJsonObject asJson() const;
};

/// What the tower stage needs of a snapshot, whatever kind of run it is from.
class ShowsTowers {
public:
    virtual ~ShowsTowers() = default;

    virtual Towers towers() const = 0;
    /// The move that this step tried, if the rules forbid it.
    virtual std::optional<TowerMove> rejectedMove() const { return std::nullopt; }
    /// The variables of the call at `depth`, or null if the run does not use a built-in listing.
    virtual const TowerVars* towerCallAt(int /*depth*/) const { return nullptr; }
    /// Whether every call passes through the states of towerStates().
    virtual bool keepsPromises() const { return false; }
};

} // namespace rlab
