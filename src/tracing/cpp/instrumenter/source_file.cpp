#include "tracing/cpp/instrumenter/source_file.h"

namespace rlab {

SourceFile::SourceFile(CXTranslationUnit unit, CXFile file, QByteArray bytes, int firstLine)
    : m_bytes(std::move(bytes)), m_firstLine(firstLine), m_lineStarts{0}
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

int SourceFile::endOfMacroAt(int offset) const
{
    // A macro in another macro's arguments lies inside the outer macro's range.
    int end = 0;
    for (auto macro = m_macros.begin(); macro != m_macros.end() && macro->first <= offset; ++macro)
        end = std::max(end, macro->second);
    return end > offset ? end : 0;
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
    std::ranges::stable_sort(edits, {}, &Edit::at);
    QByteArray text;
    int copied = m_bytes.startsWith("\xef\xbb\xbf") ? 3 : 0;
    for (const Edit& edit : std::as_const(edits)) {
        text += m_bytes.mid(copied, std::max(0, edit.at - copied)) + ' ' + edit.text + ' ';
        copied = std::max(copied, edit.at + edit.replaced);
    }
    return text + m_bytes.mid(copied);
}

} // namespace rlab
