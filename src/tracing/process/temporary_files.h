#pragma once

#include <QString>

namespace rlab {

// Both throw an EnvironmentError.

/// Also creates the file's folder.
void writeTemporary(const QString& path, const QByteArray& bytes);
[[noreturn]] void failOnTemporary(const QString& cause);

} // namespace rlab
