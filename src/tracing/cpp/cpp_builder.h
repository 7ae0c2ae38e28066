#pragma once

#include "tracing/cpp/toolchain.h"
#include "tracing/format/program_trace.h"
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
    static constexpr int maxSeconds = 60;

    /// `program` is as readSources() gave it, and gets the headers, the functions or the compiler's errors.
    CppBuilder(ProgramTrace& program, const Toolchain& tools, const QDir& folder, std::stop_token stop);

    /// Returns the executable, or nothing if the source does not compile. Throws InputError and Stopped.
    QString build();
    /// What -fstack-usage says of a build without probes; nothing if the compiler cannot. Throws as build()
    /// does.
    QString plainStackUsage();

private:
    /// What a compiler said, if it failed.
    using Errors = std::optional<QByteArray>;

    Errors finish(Subprocess& tool) const;
    Errors runTool(const QStringList& command) const;
    QStringList languageFlags(const QString& source) const;
    Errors compile(const QStringList& sources, bool withProbes, const QStringList& moreFlags = {}) const;
    void probe();
    QJsonObject runInstrumenter() const;
    QStringList writeProbedCopies();
    /// Takes the newer standard if the source needs it. Returns what is wrong under the one that suits best.
    Errors checkPlainBuild();
    void leaveOutPartsNamedIn(const QByteArray& errors, bool all);

    ProgramTrace& m_program;
    const Toolchain& m_tools;
    QDir m_folder;
    std::stop_token m_stop;
    QProcessEnvironment m_environment;
    QDeadlineTimer m_deadline{maxSeconds * qint64{1000}};
    bool m_isCpp20 = false;
    QStringList m_leftOut;
    /// The instrumenter's last answer.
    QJsonObject m_probed;
};

} // namespace rlab
