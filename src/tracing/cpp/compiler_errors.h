#pragma once

#include "tracing/backend.h"

namespace rlab {

/// Reads what GCC, Clang or the linker printed. Returns from 1 to 20 errors, no two alike.
QList<Diagnostic> parseCompilerErrors(const ProgramTrace& program);
/// Such errors name temporary files, so only their diagnostics are fit to show.
bool comesFromLinker(const QByteArray& errors);

} // namespace rlab
