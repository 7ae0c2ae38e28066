#include "tracing/cpp/instrumenter/function_instrumenter.h"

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

FunctionInstrumenter::FunctionInstrumenter(const SourceFile& file, const Cursor& function, const Cursor& body,
                                           bool isC, int number)
    : m_file(file),
      m_function(function),
      m_isConstexpr(file.tokensBetween(file.startOf(function), function.place()).contains("constexpr")),
      m_variables(isC),
      m_result(file, function, body, isC),
      m_sharedUse(SharedVariableUse::in(function, body))
{
    const int closing = body.end() - 1;
    const auto suspends = [](const QByteArray& token) {
        return token == "co_await" || token == "co_yield" || token == "co_return";
    };
    if (body.kind() != CXCursor_CompoundStmt)
        m_obstacle = UntracedFunction::Cause::TryBlock;
    else if (file.plainTokenAt(body.begin()) != "{" || file.plainTokenAt(closing) != "}")
        m_obstacle = UntracedFunction::Cause::MacroBraces;
    else if (std::ranges::any_of(file.tokensBetween(body.begin(), closing), suspends))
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
    const QByteArray parameters = m_variables.recordingCode();

    probeBlock(body);
    m_edits << SourceFile::Edit{closing, probe("RlabLastLine", closing, {}) +
                                             (m_isConstexpr ? "; rlabFrame.end();" : ";")};
    const QByteArray room = QByteArray::number(m_variables.names().size() + 1);
    m_edits.prepend({body.begin() + 1, m_result.declaration() +
                                           (m_isConstexpr ? "RLAB_ENTER_CONSTEXPR(" : "RLAB_ENTER(") +
                                           QByteArray::number(number) + ',' + room + ')' + parameters + ';'});
}

QJsonObject FunctionInstrumenter::description() const
{
    QJsonArray names;
    for (const QByteArray& name : m_variables.names())
        names << QString::fromUtf8(name);
    const CXCursorKind kind = m_function.kind() == CXCursor_FunctionTemplate
                                  ? clang_getTemplateCursorKind(m_function.node)
                                  : m_function.kind();
    const bool hasObject = kind != CXCursor_FunctionDecl && kind != CXCursor_LambdaExpr &&
                           clang_CXXMethod_isStatic(m_function.node) == 0;
    return {{u"line"_s, m_file.lineAt(m_function.place())},
            {u"variables"_s, names},
            {u"parameters"_s, m_parameters},
            {u"returnsValue"_s, m_result.returnsValue()},
            {u"hasObject"_s, hasObject},
            {u"readsShared"_s, m_sharedUse.reads},
            {u"writesShared"_s, m_sharedUse.writes}};
}

QByteArray FunctionInstrumenter::probe(const char* tag, int offset, const QList<Cursor>& code) const
{
    return m_variables.recordingCode() + ",RLAB_LINE(" + tag + ',' + QByteArray::number(m_file.lineAt(offset)) +
           ',' + QByteArray::number(m_variables.touchedBy(code)) + "U)";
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

void FunctionInstrumenter::probeStatement(const Cursor& statement, StatementContext seat, int earliest)
{
    const CXCursorKind kind = statement.kind();
    const QList<Cursor> parts = statement.children();
    const qsizetype scope = m_variables.scope();
    const auto prefix = [&](const QByteArray& text) {
        // Unlike braces, this form needs no closing text, and does not affect a following else or a macro's
        // further statements.
        if (mayPrefix(statement, seat, earliest))
            m_edits << SourceFile::Edit{statement.begin(), seat == StatementContext::InBlock
                                                               ? text + ';'
                                                               : "if (" + text + ",0) {} else"};
    };

    if (isLabel(kind)) {
        probeStatement(parts.last(), seat, statement.begin() + 1);
        return;
    }
    if (kind == CXCursor_DeclStmt) {
        const QByteArray before = probe("RlabLine", statement.begin(), {statement});
        if (m_variables.addLocals(statement))
            prefix(before);
        if (seat == StatementContext::InBlock)
            return;
    } else if (kind == CXCursor_CompoundStmt) {
        probeBlock(statement);
    } else if (kind == CXCursor_CXXTryStmt || kind == CXCursor_CXXCatchStmt) {
        probeHandlers(statement, parts);
    } else if (kind == CXCursor_IfStmt || kind == CXCursor_SwitchStmt) {
        prefix(probe("RlabLine", statement.begin(), parts.first(firstBranchOf(m_file, statement, parts))));
        probeIf(statement, parts);
    } else if (isLoop(kind)) {
        if (kind != CXCursor_DoStmt)
            prefix(probe("RlabLine", statement.begin(), headOf(statement, parts)));
        probeLoop(statement, parts);
    } else if (kind == CXCursor_ReturnStmt) {
        prefix(probe("RlabLastLine", statement.begin(), {statement}));
        probeReturn(statement);
    } else if (kind != CXCursor_NullStmt && kind != CXCursor_UnexposedStmt) {
        prefix(probe("RlabLine", statement.begin(), {statement}));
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
        if (index < first)
            m_variables.addLocals(parts[index]);
        else
            probeStatement(parts[index],
                           index == first ? StatementContext::AfterCondition : StatementContext::AfterElse,
                           earliest);
        earliest = std::max({earliest, parts[index].end(), parts[index].begin() + 1});
    }
}

/// The loop's own line is a step after each iteration, so that its counter changes there and not in the body.
void FunctionInstrumenter::probeLoop(const Cursor& loop, const QList<Cursor>& parts)
{
    const bool isDo = loop.kind() == CXCursor_DoStmt;
    const Cursor& body = isDo ? parts.first() : parts.last();
    const QList<Cursor> head = headOf(loop, parts);
    for (const Cursor& part : head)
        m_variables.addLocals(part);

    const int end = m_file.endOfStatement(body);
    const bool hasRoundStep = end > 0 && mayPrefix(body, StatementContext::AfterCondition, loop.begin() + 1);
    if (hasRoundStep)
        m_edits << SourceFile::Edit{body.begin(), "{"};
    probeStatement(body, StatementContext::AfterCondition, loop.begin() + 1);
    if (hasRoundStep)
        m_edits << SourceFile::Edit{end, probe("RlabLine", isDo ? m_file.nextToken(end) : loop.begin(), head) +
                                             ";}"};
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
