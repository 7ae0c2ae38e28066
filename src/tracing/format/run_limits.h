#pragma once

#include "tracing/format/rlab_format.h"

#include <chrono>

namespace rlab {

/// What a student's program may use, in any language. rlab_format.h has the limits of the trace itself.
struct RunLimits {
    static constexpr int defaultSeconds = 10;
    static constexpr int compileSeconds = 60;
    static constexpr std::chrono::seconds compileTime{compileSeconds};
    static constexpr int maxMemoryMiB = 1024;
    static constexpr int maxInputMiB = 32;
    static constexpr int maxOutputBytes = RlabMaxOutputBytes;
    static constexpr int maxProcesses = 500;
};

} // namespace rlab
