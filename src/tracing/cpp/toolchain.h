#pragma once

#include <QCoreApplication>
#include <QProcessEnvironment>

namespace rlab {

bool isCSource(const QString& path);

/// The programs that a student's source is built with.
struct Toolchain {
    Q_DECLARE_TR_FUNCTIONS(Toolchain)

public:
    // Each is a command, which may have arguments of its own.
    QStringList cCompiler;
    /// Empty where all the sources are C.
    QStringList cppCompiler;
    QString instrumenter;
    /// What libclang needs to find the system's headers.
    QStringList parserFlags;
    /// The user's environment, with a default PATH if it has none.
    QProcessEnvironment environment;

    /// Throws an EnvironmentError that says what to install.
    static Toolchain find(bool needsCpp);
    /// The same without the instrumenter.
    static Toolchain findCompilers(bool needsCpp);
    /// The helper, or an empty string if it is not installed.
    static QString findInstrumenter();
    [[noreturn]] static void throwMissingInstrumenter();
};

} // namespace rlab
