#pragma once

#include <QFile>

namespace rlab {

/// A temporary file to share with a program. On Linux it lies in memory, so a full disk cannot fail a write
/// to its mapping, and it cannot be made shorter, so reading the mapping is safe whatever the program does.
class MemoryFile final : public QFile {
public:
    /// Open for reading and writing, and filled with `size` zeros. Throws an EnvironmentError.
    explicit MemoryFile(qint64 size = 0);
    ~MemoryFile() override;
    Q_DISABLE_COPY_MOVE(MemoryFile)

    /// How a program finds it: by the number of the descriptor that it inherits, or on Windows by its path.
    QString sharedName() const;
    /// A program that has it as a standard stream moves this position as it writes.
    qint64 sharedPosition() const;
};

} // namespace rlab
