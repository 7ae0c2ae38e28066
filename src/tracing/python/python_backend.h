#pragma once

#include "tracing/backend.h"

namespace rlab {

/// Python. The scripts beside this file put probes into its syntax tree, and record its run.
class PythonBackend final : public Backend {
    Q_DECLARE_TR_FUNCTIONS(PythonBackend)

public:
    QStringList sourceSuffixes() const override { return {QStringLiteral("py")}; }
    QStringList headerSuffixes() const override { return {}; }
    /// None, since the modules that it imports are found when it is built.
    QStringList companionsOf(const ProgramTrace& /*program*/) const override { return {}; }
    bool readsInput(const ProgramTrace& program) const override;
    QString remarkOn(const ProgramTrace& /*program*/) const override { return {}; }
    bool lacksEntry(const ProgramTrace& program) const override;
    QString uncaughtException(const ProgramTrace& program) const override;
    std::unique_ptr<BuiltProgram> build(ProgramTrace sources, const std::stop_token& stop) const override;
    PlainBuild buildPlain(const PlainBuildRequest& request) const override;
    QList<Diagnostic> diagnosticsOf(const ProgramTrace& program) const override;
};

} // namespace rlab
