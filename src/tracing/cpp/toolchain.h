#pragma once

#include <QCoreApplication>
#include <QDir>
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
    /// The user's environment, with a default PATH if it has none.
    QProcessEnvironment environment;

    /// Throws an EnvironmentError that says what to install. May block.
    static Toolchain find(bool needsCpp);
    /// The same without the instrumenter.
    static Toolchain findCompilers(bool needsCpp);
    /// The helper, or an empty string if it is not installed.
    static QString findInstrumenter();
    [[noreturn]] static void throwMissingInstrumenter();

    const QStringList& compilerFor(const QString& source) const
    {
        return isCSource(source) ? cCompiler : cppCompiler;
    }
    static QStringList languageFlags(bool isC, bool isCpp20);
    /// For precompiling a C++ header.
    static QStringList headerFlags();
    /// Has a compiler write its messages in English, and its temporary files into `folder`.
    QProcessEnvironment environmentIn(const QDir& folder) const;

    // Each operating system has its own implementation of the rest.

    /// For any program.
    static QStringList linkFlags();
    /// For a program with probes. `folder` has the files of the resource folder "runtime".
    QStringList recorderLinkFlags(const QDir& folder) const;
    /// In which the instrumenter finds libclang, if it is installed.
    QProcessEnvironment instrumenterEnvironment() const;

private:
    static QStringList usualCompilers(bool isCpp);
    /// Throws like find() if the runtime cannot be linked into its programs.
    void checkCompiler(const QStringList& compiler) const;
};

} // namespace rlab
