#pragma once

#include "lessons/program/model/program_snapshot.h"

namespace rlab {

/// How the program ended, and if it went wrong, why. `last` is its last step.
Caption endingCaption(const ProgramSnapshot& last);

} // namespace rlab
