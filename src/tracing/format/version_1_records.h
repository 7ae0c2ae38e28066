#pragma once

#include <QByteArray>

namespace rlab {

/// Rewrites the records of a version 1 trace in today's format, with the same steps. Those traces have only a
/// short text for each value. Throws InputError.
QByteArray migrateVersion1Records(const QByteArray& records);

} // namespace rlab
