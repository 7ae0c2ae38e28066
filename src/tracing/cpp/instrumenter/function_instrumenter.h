#pragma once

#include "tracing/cpp/instrumenter/result_probe.h"
#include "tracing/cpp/instrumenter/shared_variables.h"
#include "tracing/cpp/instrumenter/variables.h"
#include "tracing/format/program_trace.h"

#include <QJsonObject>

namespace rlab {

/// Works out the probes of one function: at its start, before each statement, and at each way out.
class FunctionInstrumenter {
public:
    struct Context {
        const SourceFile& file;
        TypeTable& types;
        const OwnFunctions& functions;
    };

    /// `function` may be a lambda. `number` identifies it in the trace. Without `probesExpressions`, the run is
    /// slower and no index is checked, but less can go wrong in compiling it.
    FunctionInstrumenter(const Context& context, const Cursor& function, const Cursor& body, int number,
                         bool probesExpressions);

    /// Why the function cannot be traced, if it cannot. Its edits must then not be applied.
    std::optional<UntracedFunction::Cause> obstacle() const { return m_obstacle; }
    const QList<SourceFile::Edit>& edits() const { return m_edits; }
    /// The fields of a TracedFunction, except its name.
    QJsonObject description() const;

private:
    /// Where a statement stands, which decides what may be put before it.
    enum class StatementContext { InBlock, AfterCondition, AfterElse };

    void probeBlock(const Cursor& block);
    /// Text before the offset `earliest` does not belong to the statement.
    void probeStatement(const Cursor& statement, StatementContext seat, int earliest);
    void probeDeclaration(const Cursor& statement, StatementContext seat, int earliest);
    void prefix(const Cursor& statement, StatementContext seat, int earliest, const char* tag);
    void probeHandlers(const Cursor& statement, const QList<Cursor>& parts);
    void probeIf(const Cursor& statement, const QList<Cursor>& parts);
    void probeLoop(const Cursor& loop, const QList<Cursor>& parts);
    void probeReturn(const Cursor& statement);
    bool mayPrefix(const Cursor& statement, StatementContext seat, int earliest) const;
    QByteArray probe(const char* tag, int offset);
    bool hasObject() const;

    const SourceFile& m_file;
    Cursor m_function;
    bool m_isConstexpr;
    AccessFinder m_finder;
    Variables m_variables;
    ResultProbe m_result;
    qsizetype m_parameters = 0;
    QList<SourceFile::Edit> m_edits;
    SharedVariableUse m_sharedUse;
    std::optional<UntracedFunction::Cause> m_obstacle;
};

} // namespace rlab
