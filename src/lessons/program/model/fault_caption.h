#pragma once

#include "trace/snapshot.h"

namespace rlab {

class ProgramRun;

/// Describes the run's first misuse of memory, if it has one.
std::optional<Caption> faultCaption(const ProgramRun& run);

} // namespace rlab
