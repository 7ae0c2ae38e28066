#pragma once

#include "tracing/format/program_trace.h"

namespace rlab {

// These go by the file's suffix, for all supported languages.
bool isSource(const QString& path);
bool isHeader(const QString& path);

/// Reads one source or header. Throws InputError.
QByteArray readSourceBytes(const QString& path);
/// Reads a program as text, and does not run it. Headers among `paths` are skipped. Throws InputError.
/// `copies` are as in ProgramTrace.
ProgramTrace readSources(const QStringList& paths, const QMap<QString, QString>& copies = {});
/// The same, together with other sources that seem to belong to it.
ProgramTrace readSourcesWithCompanions(const QStringList& paths);

} // namespace rlab
