#pragma once

#include "tracing/cpp/compiler_habits.h"
#include "tracing/cpp/leading_headers.h"
#include "tracing/cpp/toolchain.h"
#include "tracing/format/program_trace.h"
#include "tracing/format/run_limits.h"
#include "tracing/process/subprocess.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonObject>

namespace rlab {

/// Builds a probed copy of a program in a temporary folder. A part whose probes do not compile is
/// built without them, so whatever compiles as it is also runs.
class CppBuilder {
    Q_DECLARE_TR_FUNCTIONS(CppBuilder)

public:
    /// `program` comes from readSources(). The builder adds the headers, the functions or the compiler's errors
    /// to it.
    CppBuilder(ProgramTrace& program, const Toolchain& tools, const QDir& folder, std::stop_token stop);

    /// Compiles the copies that hold unsaved changes, in place of their files.
    void useCopies();
    /// Puts a copy in place of the first source, with a main that makes the program's `call`.
    void addMain();
    /// Returns the executable, or an empty string if the source does not compile. Throws InputError and
    /// Stopped.
    QString build();
    /// Returns the -fstack-usage report of a build without probes, or an empty string if the compiler cannot
    /// make one. Throws like build().
    QString plainStackUsage();

private:
    /// A tool's error output, if it failed.
    using Errors = std::optional<QByteArray>;

    Errors finish(Subprocess& tool) const;
    Errors runTool(const QStringList& command) const;
    QStringList languageFlags(const QString& source) const;
    Errors compile(const QStringList& sources, bool withProbes, const QStringList& moreFlags = {}) const;
    QString fileToCompile(qsizetype index, const QString& source) const;
    void probe();
    QJsonObject runInstrumenter() const;
    QStringList writeProbedCopies();
    /// Builds without probes, and switches to C++20 if the source needs it. Returns the errors under the
    /// standard that fits best.
    Errors checkPlainBuild();
    void leaveOutPartsNamedIn(const QByteArray& errors, bool all);

    ProgramTrace& m_program;
    const Toolchain& m_tools;
    QDir m_folder;
    std::stop_token m_stop;
    QProcessEnvironment m_environment;
    QDeadlineTimer m_deadline{RunLimits::compileTime};
    /// What makes a program from Turbo C or Visual Studio compile.
    QStringList m_extraFlags;
    bool m_isCpp20 = false;
    QStringList m_leftOut;
    /// The instrumenter's last output.
    QJsonObject m_probed;
    /// Set while they are used, which is only in the first attempt.
    std::optional<LeadingHeaders> m_precompiled;
};

} // namespace rlab
