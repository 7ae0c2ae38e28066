#pragma once

#include <QFile>

namespace rlab {

/// A nameless file to share with a program. On Linux it lies in memory, so a full disk cannot fail a write
/// to its mapping, and it cannot be made shorter, so reading the mapping is safe whatever the program does.
class MemoryFile final : public QFile {
public:
    /// Open for reading and writing, and filled with `size` zeros. Throws an EnvironmentError.
    explicit MemoryFile(qint64 size = 0);
};

} // namespace rlab
