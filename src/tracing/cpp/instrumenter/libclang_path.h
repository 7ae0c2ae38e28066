#pragma once

#include <QString>

namespace rlab {

/// The file that libclang has been loaded from.
QString libclangPath();

} // namespace rlab
