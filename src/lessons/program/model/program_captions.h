#pragma once

#include "lessons/program/model/program_run.h"

namespace rlab {

Caption programCaption(const ProgramSnapshot& snapshot);

} // namespace rlab
