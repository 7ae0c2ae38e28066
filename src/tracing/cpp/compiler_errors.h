#pragma once

#include "tracing/backend.h"

namespace rlab {

/// Reads what GCC, Clang or the linker printed. Returns from 1 to 20 errors, no two alike.
QList<Diagnostic> parseCompilerErrors(const ProgramTrace& program);

} // namespace rlab
