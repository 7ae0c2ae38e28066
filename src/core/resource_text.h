#pragma once

#include <QString>

namespace rlab {

/// Reads a UTF-8 file that is compiled into the program.
QString resourceText(const QString& path);

} // namespace rlab
