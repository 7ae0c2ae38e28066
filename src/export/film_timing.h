#pragma once

#include "export/storyboard.h"

namespace rlab {

/// Returns the shots of a film through the board's stops, of which there must be at least two. It holds its
/// first picture for a moment, takes its steps, and rests on the last. May block. Throws InputError if it is
/// too long.
QList<Storyboard::Shot> filmShots(const Storyboard& board);

} // namespace rlab
