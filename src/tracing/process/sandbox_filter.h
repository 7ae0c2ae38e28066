#pragma once

#include <QByteArray>

namespace rlab {

/// A seccomp program for bubblewrap. It forbids the few system calls that get memory past every limit, and new
/// namespaces. Empty where there is none for this system.
QByteArray sandboxFilter();

} // namespace rlab
