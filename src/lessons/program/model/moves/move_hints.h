#pragma once

#include <QString>

#include <optional>

namespace rlab {

// Moves are found without knowing any word. But some mistakes look like another wording: a program that swaps
// "from" and "to" looks like one that names the target first. These few words rule such readings out.

/// Whether the second peg of a move is its source. `lead` stands before the first peg, `connector` between the
/// two, and `tail` after the second. Nothing if the words do not tell.
std::optional<bool> namesTargetFirst(const QString& lead, const QString& connector, const QString& tail);
/// Whether a peg of that name is the one that the discs start on.
bool soundsLikeStart(const QString& peg);
/// Whether a peg of that name is the one in the middle.
bool soundsLikeSpare(const QString& peg);
/// Whether a peg of that name is the one that the discs must reach.
bool soundsLikeGoal(const QString& peg);
/// Whether a number that follows `text` is the name of a disc.
bool endsInWordForDisc(const QString& text);

} // namespace rlab
