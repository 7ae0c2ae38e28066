#pragma once

#include "lessons/program/model/moves/parsed_moves.h"

#include <QCoreApplication>

namespace rlab {

/// The tower moves in a program's output, judged by the rules.
class TowerOutput {
    Q_DECLARE_TR_FUNCTIONS(TowerOutput)

public:
    /// If `discs` is 0, the number of discs is inferred from the moves.
    TowerOutput(ParsedMoves parsed, Puzzle puzzle, int discs = 0);

    /// 0 if there is no move, or more discs than the stage can show.
    int discs() const { return m_checkpoints.empty() ? 0 : m_checkpoints.front().discs(); }
    const std::vector<TowerMove>& moves() const { return m_moves; }
    /// For each move, the bytes of output up to its last character.
    const std::vector<int>& ends() const { return m_ends; }
    /// How many moves come before the first that is not allowed.
    int legalMoves() const { return m_legalMoves; }
    /// Why the first illegal move is not allowed, or an empty string.
    const QString& violation() const { return m_violation; }

    // These three require discs() > 0.
    /// Nothing moves after an illegal move.
    Towers after(int moves) const;
    bool isSolved() const;
    Count fewestMoves() const { return m_checkpoints.front().shortestSolution().moves; }

private:
    int inferDiscCount() const;

    std::vector<TowerMove> m_moves;
    std::vector<int> m_ends;
    std::vector<Towers> m_checkpoints;
    int m_legalMoves = 0;
    QString m_violation;
};

} // namespace rlab
