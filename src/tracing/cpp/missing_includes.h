#pragma once

#include <QString>

namespace rlab {

/// If a compiler's error is about a standard name whose header `source` does not include, says which line to
/// add. Otherwise returns an empty string.
QString hintAtMissingInclude(const QString& error, const QString& source, bool isC);

} // namespace rlab
