#pragma once

#include "tracing/backend.h"

namespace rlab {

/// Java. The classes beside this file compile its sources with probes in them, and record its run.
class JavaBackend final : public Backend {
    Q_DECLARE_TR_FUNCTIONS(JavaBackend)

public:
    QStringList sourceSuffixes() const override { return {QStringLiteral("java")}; }
    QStringList headerSuffixes() const override { return {}; }
    /// The files of the classes that it names, and of those that they name in turn.
    QStringList companionsOf(const ProgramTrace& program) const override;
    bool readsInput(const ProgramTrace& program) const override;
    QString remarkOn(const ProgramTrace& /*program*/) const override { return {}; }
    bool lacksEntry(const ProgramTrace& program) const override;
    QString uncaughtException(const ProgramTrace& program) const override;
    std::unique_ptr<BuiltProgram> build(ProgramTrace sources, const std::stop_token& stop) const override;
    PlainBuild buildPlain(const PlainBuildRequest& request) const override;
    QList<Diagnostic> diagnosticsOf(const ProgramTrace& program) const override;
};

} // namespace rlab
