#pragma once

#include "lessons/hanoi/model/tower_solver.h"
#include "trace/listing.h"
#include "trace/snapshot.h"

#include <string>

namespace rlab {

/// The two sets of rules. Everything in which they differ, except the captions, is declared here.
enum class Puzzle { Hanoi, Adjacent };

constexpr int maxDiscs = 64;

QString towerFunction(Puzzle puzzle);
QList<Variable> towerArguments(Puzzle puzzle, const TowerVars& call);

/// "hanoi(A, B, C, 3)"
QString towerSignature(Puzzle puzzle, const TowerVars& call);
/// The call that `caller` announces with Action::Delegate.
TowerVars delegatedCall(const TowerVars& caller);

/// Replaces `text` with the output line of the Action::Send in `call`.
void writeTowerMove(Puzzle puzzle, const TowerVars& call, std::string& text);

/// "3", or "1–3": discs 1 to `largest`.
QString discRange(int largest);

/// The states that a call for `n` discs passes through, each written (src, mid, dst).
/// TowerVars::partsDone is an index into them.
QStringList towerStates(Puzzle puzzle, int n);

} // namespace rlab
