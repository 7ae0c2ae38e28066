#pragma once

#include "lessons/program/model/program_snapshot.h"

namespace rlab {

Caption programCaption(const ProgramSnapshot& snapshot);

} // namespace rlab
