#include "tracing/cpp/instrumenter/source_file.h"

namespace rlab {

SourceFile::SourceFile(CXTranslationUnit unit, CXFile file, QByteArray bytes, int firstLine)
    : m_file(file), m_bytes(std::move(bytes)), m_firstLine(firstLine), m_lineStarts{0}
{
    for (int at = 0; at + 1 < m_bytes.size(); ++at) {
        if (m_bytes[at] == '\n' || (m_bytes[at] == '\r' && m_bytes[at + 1] != '\n'))
            m_lineStarts << at + 1;
    }

    CXToken* tokens = nullptr;
    unsigned count = 0;
    clang_tokenize(
        unit,
        clang_getRange(clang_getLocationForOffset(unit, file, 0),
                       clang_getLocationForOffset(unit, file, static_cast<unsigned>(m_bytes.size()))),
        &tokens, &count);
    for (unsigned index = 0; index < count; ++index) {
        if (clang_getTokenKind(tokens[index]) != CXToken_Comment)
            m_tokens.emplace(offsetOf(clang_getTokenLocation(unit, tokens[index])),
                             takeString(clang_getTokenSpelling(unit, tokens[index])));
    }
    clang_disposeTokens(unit, tokens, count);
}

int SourceFile::ownLineAt(int offset) const
{
    return static_cast<int>(std::ranges::upper_bound(m_lineStarts, offset) - m_lineStarts.begin());
}

void SourceFile::noteMacro(int begin, int end, bool quotesArguments)
{
    if (endOfMacroAt(begin) > 0)
        std::prev(m_macros.upper_bound(begin))->second.quotesArguments |= quotesArguments;
    else
        m_macros.emplace(begin, MacroUse{end, quotesArguments});
}

int SourceFile::endOfMacroAt(int offset) const
{
    const auto next = m_macros.upper_bound(offset);
    return next != m_macros.begin() && std::prev(next)->second.end > offset ? std::prev(next)->second.end : 0;
}

std::optional<SourceFile::Span> SourceFile::spanOf(const Cursor& expression, bool alsoInMacros) const
{
    const auto writtenAt = [this](CXSourceLocation location) {
        CXFile file = nullptr;
        unsigned offset = 0;
        clang_getFileLocation(location, &file, nullptr, nullptr, &offset);
        return clang_File_isEqual(file, m_file) != 0 ? static_cast<int>(offset) : 0;
    };
    const CXSourceRange range = clang_getCursorExtent(expression.node);
    const Span span{writtenAt(clang_getRangeStart(range)), writtenAt(clang_getRangeEnd(range))};
    const int macroEnd = endOfMacroAt(span.begin);
    if (span.begin == 0 || span.end <= span.begin || macroEnd != endOfMacroAt(span.end - 1))
        return std::nullopt;
    if (macroEnd == 0)
        return span;
    const auto& [macroBegin, macro] = *std::prev(m_macros.upper_bound(span.begin));
    if (!alsoInMacros || macro.quotesArguments || span.begin == macroBegin || span.end == macroEnd)
        return std::nullopt;
    int open = 0;
    for (const QByteArray& token : tokensBetween(span.begin, span.end)) {
        open += static_cast<int>(token == "(" || token == "[") - static_cast<int>(token == ")" || token == "]");
        if (open < 0 || (open == 0 && token == ","))
            return std::nullopt;
    }
    return open == 0 ? std::optional(span) : std::nullopt;
}

QByteArray SourceFile::plainTokenAt(int offset) const
{
    return m_tokens.contains(offset) && endOfMacroAt(offset) == 0 ? m_tokens.at(offset) : QByteArray();
}

QByteArray SourceFile::tokenBefore(int offset) const
{
    const auto next = m_tokens.lower_bound(offset);
    return next == m_tokens.begin() ? QByteArray() : std::prev(next)->second;
}

int SourceFile::nextToken(int offset) const
{
    const auto next = m_tokens.lower_bound(offset);
    return next == m_tokens.end() ? static_cast<int>(m_bytes.size()) : next->first;
}

QList<QByteArray> SourceFile::tokensBetween(int begin, int end) const
{
    QList<QByteArray> tokens;
    for (auto token = m_tokens.lower_bound(begin); token != m_tokens.end() && token->first < end; ++token)
        tokens << token->second;
    return tokens;
}

int SourceFile::startOf(const Cursor& function) const
{
    if (function.begin() > 0)
        return function.begin();
    auto token = m_tokens.lower_bound(function.place());
    while (token != m_tokens.begin() && !QByteArrayList{";", "{", "}"}.contains(std::prev(token)->second))
        --token;
    return token == m_tokens.end() ? 0 : token->first;
}

int SourceFile::endOfStatement(const Cursor& statement) const
{
    Cursor last = statement;
    const QList<CXCursorKind> endInAnother{CXCursor_IfStmt,       CXCursor_ForStmt,    CXCursor_CXXForRangeStmt,
                                           CXCursor_WhileStmt,    CXCursor_SwitchStmt, CXCursor_CXXTryStmt,
                                           CXCursor_CXXCatchStmt, CXCursor_LabelStmt,  CXCursor_CaseStmt,
                                           CXCursor_DefaultStmt};
    while (endInAnother.contains(last.kind()) && !last.children().isEmpty())
        last = last.children().last();
    // A macro at the start of the statement may expand to further statements.
    if (endOfMacroAt(last.begin()) > 0)
        return 0;

    const int end = std::max({last.end(), endOfMacroAt(last.end()), endOfMacroAt(last.end() - 1)});
    if (last.kind() == CXCursor_CompoundStmt || last.kind() == CXCursor_DeclStmt ||
        last.kind() == CXCursor_NullStmt)
        return plainTokenAt(end - 1).isEmpty() ? 0 : end;
    return plainTokenAt(nextToken(end)) == ";" ? nextToken(end) + 1 : 0;
}

QByteArray SourceFile::edited() const
{
    QList<Edit> edits = m_edits;
    std::ranges::stable_sort(edits, {}, [](const Edit& edit) { return std::pair(edit.at, edit.role); });
    QByteArray text;
    int copied = m_bytes.startsWith("\xef\xbb\xbf") ? 3 : 0;
    for (const Edit& edit : std::as_const(edits)) {
        text += m_bytes.mid(copied, std::max(0, edit.at - copied)) + ' ' + edit.text + ' ';
        copied = std::max(copied, edit.at + edit.replaced);
    }
    return text + m_bytes.mid(copied);
}

} // namespace rlab
