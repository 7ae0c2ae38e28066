#pragma once

#include <QtGlobal>

#include <cstdio>

namespace rlab {

/// Makes the standard streams carry UTF-8 bytes unchanged, and a terminal show them, for as long as it exists.
/// A closed pipe becomes a failed write.
class StandardStreams {
public:
    StandardStreams();
    ~StandardStreams(); // NOLINT(performance-trivially-destructible): it has work on Windows.
    Q_DISABLE_COPY_MOVE(StandardStreams)

    static bool isTerminal(std::FILE* stream);
    /// Whether the `errno` of a failed write means that the reader has gone.
    static bool isClosedPipe(int error);
};

} // namespace rlab
