#pragma once

#include "tracing/backend.h"

namespace rlab {

/// C and C++. It builds a copy of the sources into which the instrumenter has put probes.
class CppBackend final : public Backend {
    Q_DECLARE_TR_FUNCTIONS(CppBackend)

public:
    QStringList sourceSuffixes() const override;
    QStringList headerSuffixes() const override;
    /// For each header that is included, the source of the same name beside it.
    QStringList companionsOf(const ProgramTrace& program) const override;
    bool readsInput(const ProgramTrace& program) const override;
    QString remarkOn(const ProgramTrace& program) const override;
    bool lacksEntry(const ProgramTrace& program) const override;
    QString uncaughtException(const ProgramTrace& /*program*/) const override { return {}; }
    std::unique_ptr<BuiltProgram> build(ProgramTrace sources, const std::stop_token& stop) const override;
    void prepareNextBuild(const ProgramTrace& program, const std::stop_token& stop) const override;
    PlainBuild buildPlain(const PlainBuildRequest& request) const override;
    /// Precompiles the headers that many of them begin with.
    void prepareForMany(const QStringList& mainTexts, const QDir& folder,
                        const std::stop_token& stop) const override;
    QList<Diagnostic> diagnosticsOf(const ProgramTrace& program) const override;
};

} // namespace rlab
