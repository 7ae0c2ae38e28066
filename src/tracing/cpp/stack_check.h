#pragma once

#include "tracing/format/program_trace.h"
#include "tracing/format/rlab_format.h"

#include <span>

namespace rlab {

/// Returns where `calls`, outermost first, would overflow a stack of `stackBytes` in a build without probes.
/// `stackUsage` is what the compiler's -fstack-usage says of that build. Calls of the library and of functions
/// that are not traced count as nothing, so an overflow that is reported is a real one.
std::optional<StackOverflow> findStackOverflow(const ProgramTrace& program,
                                               std::span<const RlabStackCall> calls, const QString& stackUsage,
                                               qint64 stackBytes);

} // namespace rlab
