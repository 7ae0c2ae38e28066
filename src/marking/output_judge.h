#pragma once

#include "marking/built_submission.h"

namespace rlab {

/// Runs a program on each of the exercise's cases, up to the first whose output differs. White space at the end
/// of a line and empty lines at the end do not count. May block.
Mark judgeOutput(BuiltSubmission& program, const Exercise& exercise);

} // namespace rlab
