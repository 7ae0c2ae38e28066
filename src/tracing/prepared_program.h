#pragma once

#include "tracing/backend.h"

#include <QTemporaryDir>

namespace rlab {

/// A program of a language whose recorder is written in that language. A helper prepares it, and reports as
/// JSON.
class PreparedProgram : public BuiltProgram {
    Q_DECLARE_TR_FUNCTIONS(PreparedProgram)

public:
    const ProgramTrace& program() const override { return m_program; }
    QStringList command() const override { return m_command; }
    QProcessEnvironment environment() const override { return m_environment; }
    std::optional<StackOverflow> findOverflow(std::span<const RlabStackCall> /*calls*/,
                                              qint64 /*stackBytes*/) override
    {
        return std::nullopt;
    }

protected:
    /// Copies the files in `resourceFolder` into the temporary folder.
    PreparedProgram(ProgramTrace sources, const QString& resourceFolder);

    /// Returns an empty object if the helper has printed none. Its standard error goes into the program's
    /// errors.
    QJsonObject runHelper(const QStringList& command, const std::stop_token& stop);
    void takeFunctions(const QJsonObject& report, UntracedFunction::Cause causeOfUntraced);

    ProgramTrace m_program;
    QStringList m_command;
    QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();
    QTemporaryDir m_folder;
};

} // namespace rlab
