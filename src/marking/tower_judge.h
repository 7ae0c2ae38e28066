#pragma once

#include "marking/built_submission.h"

namespace rlab {

/// Judges the moves of one run that has ended by itself, for that many discs.
Mark judgeMoves(ParsedMoves moves, const Exercise& exercise, int discs);
/// Runs a program at each of the exercise's sizes, up to the first at which it fails. May block.
Mark judgeTowers(BuiltSubmission& program, const Exercise& exercise);

} // namespace rlab
