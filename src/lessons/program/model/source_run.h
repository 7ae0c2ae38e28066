#pragma once

#include "lessons/program/model/traced_run.h"
#include "tracing/backend.h"

namespace rlab {

/// A program that has only been opened, or that does not compile. It shows the source, and stepping goes from
/// one of the compiler's diagnostics to the next.
class SourceRun final : public TracedRun {
public:
    explicit SourceRun(const ProgramTrace& trace);

    const QList<Diagnostic>& diagnostics() const { return m_diagnostics; }

    bool hasPicture() const override { return false; }
    std::optional<Streams> streams() const override { return Streams{{}, trace().errors}; }
    QJsonObject outcome() const override;

private:
    SourceRun(const ProgramTrace& trace, const QList<Diagnostic>& diagnostics);
    SnapshotPtr makeSnapshot(const Recording::Cursor& cursor) const override;
    std::string_view outputLine(int step, std::string& buffer) const override;

    QList<Diagnostic> m_diagnostics;
};

} // namespace rlab
