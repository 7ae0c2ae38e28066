#pragma once

#include "lessons/program/model/program_snapshot.h"

namespace rlab {

/// Says what a line has changed in the program's data. Returns nothing if it has changed none.
std::optional<Caption> changeCaption(const ProgramSnapshot& snapshot);
/// Says what a line that changes nothing has tested or looked at.
Caption idleLineCaption(const ProgramSnapshot& snapshot);

} // namespace rlab
