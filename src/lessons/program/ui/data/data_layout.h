#pragma once

#include "lessons/program/ui/data/sprite.h"

namespace rlab {

class ProgramSnapshot;

/// Shares out a stage of that size among the figures of one step, and returns their sprites.
Sprites layOutData(const ProgramSnapshot& snapshot, QSizeF size, Theme theme, bool hidesResults);

} // namespace rlab
