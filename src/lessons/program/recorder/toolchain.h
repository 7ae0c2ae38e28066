#pragma once

#include <QProcessEnvironment>

namespace rlab {

/// The programs that a student's source is built with.
struct Toolchain {
    // Each is a command, which may have arguments of its own.
    QStringList cCompiler;
    /// Empty where all the sources are C.
    QStringList cppCompiler;
    QString prober;
    /// The user's own, with a PATH even where they have none.
    QProcessEnvironment environment;

    /// Throws a Breakdown that says what to install.
    static Toolchain find(bool needsCpp);
    [[noreturn]] static void missProber();
};

} // namespace rlab
