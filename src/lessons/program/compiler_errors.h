#pragma once

#include "lessons/program/recorder/program_trace.h"
#include "trace/listing.h"

namespace rlab {

/// A trace with a step for each of the compiler's errors, which is on the student's line and prints
/// the message. Those lines are marked in `listing`.
ProgramTrace errorsAsSteps(const ProgramTrace& uncompiled, Listing& listing);

} // namespace rlab
