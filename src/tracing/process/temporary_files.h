#pragma once

#include <QString>

namespace rlab {

// Both throw an EnvironmentError.

/// Also creates the file's folder.
void writeTemporary(const QString& path, const QByteArray& bytes);
[[noreturn]] void failOnTemporary(const QString& cause);
/// Copies the files in one folder, which may be a resource, into the other.
void copyToTemporary(const QString& from, const QString& to);

} // namespace rlab
