#pragma once

#include "trace/snapshot.h"

namespace rlab {

class ProgramRun;

/// Describes the run's first read or write outside an array, or of freed memory, if it has one.
std::optional<Caption> faultCaption(const ProgramRun& run);

} // namespace rlab
