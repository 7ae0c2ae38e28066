#pragma once

#include "lecture/lecture.h"

namespace rlab {

/// A title that stays true throughout a stop that begins at `first`: "Maze, from move 130".
QString defaultStopTitle(const Lesson& lesson, const Snapshot& first);
/// Where such a stop ends until the lecturer says otherwise. That is the end of the run, or else the shallowest
/// return, that a few presses reach. May block.
Position defaultStopEnd(const Snapshot& first, const Stride& stride);

} // namespace rlab
