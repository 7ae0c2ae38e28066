#pragma once

#include <QProcessEnvironment>

#include <stop_token>

namespace rlab {

/// What a compiler builds for and where it looks for headers, so that libclang reads a source as it does.
struct CompilerSetup {
    /// "x86_64-w64-mingw32". Empty if the compiler has not told.
    QString target;
    QStringList parserFlags;

    /// Asks each compiler once. May block. Throws Stopped.
    static CompilerSetup of(const QStringList& compiler, bool isC, const QProcessEnvironment& environment,
                            const std::stop_token& stop);
    /// `report` is what GCC or Clang prints with -v.
    static CompilerSetup parse(const QString& report);
};

} // namespace rlab
