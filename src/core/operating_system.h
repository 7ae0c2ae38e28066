#pragma once

#include <QOperatingSystemVersion>

namespace rlab {

/// For differences that need no call of the system. The others go into files that end in _posix or _windows.
constexpr bool isWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;

} // namespace rlab
