#include "tracing/cpp/instrumenter/function_instrumenter.h"

#include "tracing/cpp/instrumenter/access_probes.h"
#include "tracing/cpp/instrumenter/class_fields.h"
#include "tracing/cpp/probes/rlab_use.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

bool isLoop(CXCursorKind kind)
{
    return kind == CXCursor_ForStmt || kind == CXCursor_CXXForRangeStmt || kind == CXCursor_WhileStmt ||
           kind == CXCursor_DoStmt;
}

bool isLabel(CXCursorKind kind)
{
    return kind == CXCursor_CaseStmt || kind == CXCursor_DefaultStmt || kind == CXCursor_LabelStmt;
}

/// Returns a loop's parts without its body.
QList<Cursor> headOf(const Cursor& loop, const QList<Cursor>& parts)
{
    return loop.kind() == CXCursor_DoStmt ? parts.sliced(1) : parts.first(parts.size() - 1);
}

/// libclang does not say which of an if's parts are branches. The condition is the last before them,
/// and the first expression that a closing bracket follows.
qsizetype firstBranchOf(const SourceFile& file, const Cursor& statement, const QList<Cursor>& parts)
{
    const bool hasElse = statement.kind() == CXCursor_IfStmt && parts.size() > 2 &&
                         (file.tokenBefore(parts.last().begin()) == "else" ||
                          (file.tokenBefore(parts[parts.size() - 2].begin()) == ")" &&
                           clang_isExpression(parts[parts.size() - 3].kind()) != 0));
    return parts.size() - (hasElse ? 2 : 1);
}

} // namespace

FunctionInstrumenter::FunctionInstrumenter(const Context& context, const Cursor& function, const Cursor& body,
                                           int number, bool probesExpressions)
    : m_file(context.file),
      m_function(function),
      m_isConstexpr(m_file.tokensBetween(m_file.startOf(function), function.place()).contains("constexpr")),
      m_finder(m_file, context.functions, function, body),
      m_variables(m_file, context.types, probesExpressions ? &m_finder : nullptr),
      m_result(m_file, function, body, context.types),
      m_sharedUse(SharedVariableUse::in(function, body))
{
    const int closing = body.end() - 1;
    const auto suspends = [](const QByteArray& token) {
        return token == "co_await" || token == "co_yield" || token == "co_return";
    };
    if (body.kind() != CXCursor_CompoundStmt)
        m_obstacle = UntracedFunction::Cause::TryBlock;
    else if (m_file.plainTokenAt(body.begin()) != "{" || m_file.plainTokenAt(closing) != "}")
        m_obstacle = UntracedFunction::Cause::MacroBraces;
    else if (std::ranges::any_of(m_file.tokensBetween(body.begin(), closing), suspends))
        m_obstacle = UntracedFunction::Cause::Coroutine;
    if (m_obstacle)
        return;
    for (const Cursor& part : function.children()) {
        // A recursive lambda gets itself as an argument, which says nothing about the call.
        const bool isItself = function.kind() == CXCursor_LambdaExpr && part.name() == "self";
        if (part.kind() == CXCursor_ParmDecl && !isItself)
            m_variables.addParameter(part);
    }
    m_parameters = m_variables.names().size();
    if (hasObject())
        m_variables.addThis();
    const QByteArray entry =
        memberEntryCode(m_file, context.types, function, body) + m_variables.takeDeclarations();

    probeBlock(body);
    m_edits << SourceFile::Edit{closing,
                                probe("RlabLastLine", closing) + (m_isConstexpr ? "; rlabFrame.end();" : ";")};
    int flags = m_finder.flags();
    const AccessProbes accesses(m_file, m_finder, m_variables, context.types.isC());
    if (probesExpressions)
        m_edits << accesses.edits();
    if (!probesExpressions || accesses.missesWrites())
        flags |= RlabWritesUnseen;
    if (m_result.returnsValue() && !function.name().startsWith("operator"))
        flags |= RlabHasSites;
    m_edits.prepend({body.begin() + 1, m_result.declaration() +
                                           (m_isConstexpr ? "RLAB_ENTER_CONSTEXPR(" : "RLAB_ENTER(") +
                                           QByteArray::number(number) + ',' + QByteArray::number(flags) + ')' +
                                           entry + "(void)0;"});
}

bool FunctionInstrumenter::hasObject() const
{
    const CXCursorKind kind = m_function.kind() == CXCursor_FunctionTemplate
                                  ? clang_getTemplateCursorKind(m_function.node)
                                  : m_function.kind();
    return kind != CXCursor_FunctionDecl && kind != CXCursor_LambdaExpr &&
           clang_CXXMethod_isStatic(m_function.node) == 0;
}

QJsonObject FunctionInstrumenter::description() const
{
    QJsonArray names;
    for (const QByteArray& name : m_variables.names())
        names << QString::fromUtf8(name);
    return {{u"line"_s, m_file.lineAt(m_function.place())},
            {u"variables"_s, names},
            {u"parameters"_s, m_parameters},
            {u"returnsValue"_s, m_result.returnsValue()},
            {u"hasObject"_s, hasObject()},
            {u"readsShared"_s, m_sharedUse.reads},
            {u"writesShared"_s, m_sharedUse.writes}};
}

QByteArray FunctionInstrumenter::probe(const char* tag, int offset)
{
    return m_variables.takeDeclarations() + "RLAB_LINE(" + tag + ',' +
           QByteArray::number(m_file.lineAt(offset)) + ',' + QByteArray::number(m_variables.scope().variables) +
           ')';
}

/// Leaves the block's variables in scope, for a probe at its closing brace.
void FunctionInstrumenter::probeBlock(const Cursor& block)
{
    int earliest = block.begin() + 1;
    for (const Cursor& statement : block.children()) {
        probeStatement(statement, StatementContext::InBlock, earliest);
        earliest = std::max({earliest, statement.end(), statement.begin() + 1});
    }
}

/// Before a macro, text may go only if the statement is the first thing that the macro stands for.
bool FunctionInstrumenter::mayPrefix(const Cursor& statement, StatementContext seat, int earliest) const
{
    const int begin = statement.begin();
    if (begin < earliest || clang_File_isEqual(statement.file(), m_function.file()) == 0)
        return false;
    if (m_file.endOfMacroAt(begin) == 0)
        return true;
    const QByteArray before = m_file.tokenBefore(begin);
    if (seat == StatementContext::InBlock)
        return before == ";" || before == "{" || before == "}" || before == ":";
    return before == (seat == StatementContext::AfterElse ? "else" : ")");
}

void FunctionInstrumenter::prefix(const Cursor& statement, StatementContext seat, int earliest, const char* tag)
{
    // Unlike braces, this form needs no closing text, and does not affect a following else or a macro's further
    // statements.
    if (mayPrefix(statement, seat, earliest))
        m_edits << SourceFile::Edit{statement.begin(),
                                    seat == StatementContext::InBlock
                                        ? probe(tag, statement.begin()) + ';'
                                        : "if (" + probe(tag, statement.begin()) + ",0) {} else"};
}

/// A declaration that gives no value is no step.
void FunctionInstrumenter::probeDeclaration(const Cursor& statement, StatementContext seat, int earliest)
{
    const Variables::Scope before = m_variables.scope();
    const qsizetype editsBefore = m_edits.size();
    prefix(statement, seat, earliest, "RlabLine");
    const int end = seat == StatementContext::InBlock ? m_file.endOfStatement(statement) : 0;
    if (!m_variables.addLocals(statement, end > 0) && before.declared == before.variables)
        m_edits.resize(editsBefore);
    if (const QByteArray code = end > 0 ? m_variables.takeDeclarations() : QByteArray(); !code.isEmpty())
        m_edits << SourceFile::Edit{end, code + "(void)0;"};
}

void FunctionInstrumenter::probeStatement(const Cursor& statement, StatementContext seat, int earliest)
{
    const CXCursorKind kind = statement.kind();
    const QList<Cursor> parts = statement.children();
    const Variables::Scope scope = m_variables.scope();
    if (isLabel(kind)) {
        probeStatement(parts.last(), seat, statement.begin() + 1);
        return;
    }
    if (kind == CXCursor_DeclStmt) {
        probeDeclaration(statement, seat, earliest);
        if (seat == StatementContext::InBlock)
            return;
    } else if (kind == CXCursor_CompoundStmt) {
        if (m_file.endOfMacroAt(statement.begin()) > 0)
            prefix(statement, seat, earliest, "RlabLine");
        probeBlock(statement);
    } else if (kind == CXCursor_CXXTryStmt || kind == CXCursor_CXXCatchStmt) {
        probeHandlers(statement, parts);
    } else if (kind == CXCursor_IfStmt || kind == CXCursor_SwitchStmt) {
        prefix(statement, seat, earliest, "RlabLine");
        probeIf(statement, parts);
    } else if (isLoop(kind)) {
        // A macro may be wrapped in a do-while, whose statements get no probes of their own.
        if (kind != CXCursor_DoStmt || m_file.endOfMacroAt(statement.begin()) > 0)
            prefix(statement, seat, earliest, "RlabLine");
        probeLoop(statement, parts);
    } else if (kind == CXCursor_ReturnStmt) {
        prefix(statement, seat, earliest, "RlabLastLine");
        probeReturn(statement);
    } else if (kind != CXCursor_NullStmt && kind != CXCursor_UnexposedStmt) {
        prefix(statement, seat, earliest, "RlabLine");
    } else if (kind == CXCursor_UnexposedStmt && !parts.isEmpty() &&
               parts.last().kind() == CXCursor_CompoundStmt) {
        probeBlock(parts.last());
    }
    m_variables.leaveTo(scope);
}

/// Handles a try statement and its catch clauses.
void FunctionInstrumenter::probeHandlers(const Cursor& statement, const QList<Cursor>& parts)
{
    for (const Cursor& part : parts) {
        if (!m_variables.addLocals(part) && clang_isStatement(part.kind()) != 0)
            probeStatement(part, StatementContext::InBlock, statement.begin() + 1);
    }
}

/// Also handles a switch, whose only branch is its body.
void FunctionInstrumenter::probeIf(const Cursor& statement, const QList<Cursor>& parts)
{
    const qsizetype first = firstBranchOf(m_file, statement, parts);
    int earliest = statement.begin() + 1;
    for (qsizetype index = 0; index < parts.size(); ++index) {
        if (index < first) {
            m_variables.addLocals(parts[index]);
        } else {
            const Variables::Scope head = m_variables.scope();
            probeStatement(parts[index],
                           index == first ? StatementContext::AfterCondition : StatementContext::AfterElse,
                           earliest);
            m_variables.restore(head);
        }
        earliest = std::max({earliest, parts[index].end(), parts[index].begin() + 1});
    }
}

/// The loop's own line is a step after each iteration, so that its counter changes there and not in the body.
void FunctionInstrumenter::probeLoop(const Cursor& loop, const QList<Cursor>& parts)
{
    const bool isDo = loop.kind() == CXCursor_DoStmt;
    const Cursor& body = isDo ? parts.first() : parts.last();
    for (const Cursor& part : headOf(loop, parts))
        m_variables.addLocals(part);

    const int end = m_file.endOfStatement(body);
    const bool hasRoundStep = end > 0 && mayPrefix(body, StatementContext::AfterCondition, loop.begin() + 1);
    if (hasRoundStep)
        m_edits << SourceFile::Edit{body.begin(), "{"};
    probeStatement(body, StatementContext::AfterCondition, loop.begin() + 1);
    if (hasRoundStep)
        m_edits << SourceFile::Edit{end, probe("RlabLine", isDo ? m_file.nextToken(end) : loop.begin()) + ";}"};
}

void FunctionInstrumenter::probeReturn(const Cursor& statement)
{
    if (const auto edits = m_result.editsFor(statement))
        m_edits << *edits;
    else if (m_isConstexpr && statement.children().isEmpty() &&
             m_file.plainTokenAt(statement.begin()) == "return")
        m_edits << SourceFile::Edit{statement.begin(), "if (rlabFrame.end(),0) {} else"};
    else if (m_isConstexpr)
        m_obstacle = UntracedFunction::Cause::ConstexprReturn;
}

} // namespace rlab
