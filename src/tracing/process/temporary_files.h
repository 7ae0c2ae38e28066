#pragma once

#include <QString>

namespace rlab {

// Both throw a EnvironmentError.

/// Makes its folder too.
void writeTemporary(const QString& path, const QByteArray& bytes);
[[noreturn]] void failOnTemporary(const QString& cause);

} // namespace rlab
