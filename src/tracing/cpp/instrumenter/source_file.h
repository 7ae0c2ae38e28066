#pragma once

#include "tracing/cpp/instrumenter/cursor.h"

#include <map>

namespace rlab {

/// One of the program's own files, and the text to be put into it. Positions are byte offsets. No edit adds a
/// line, so the compiler's line numbers stay the student's.
class SourceFile {
public:
    struct Edit {
        int at;
        QByteArray text;
        int replaced = 0;
    };

    /// `firstLine` is the file's first line in the listing of all files.
    SourceFile(CXTranslationUnit unit, CXFile file, QByteArray bytes, int firstLine);

    const QByteArray& bytes() const { return m_bytes; }
    int lineCount() const { return static_cast<int>(m_lineStarts.size()); }
    /// These return the line in the file itself and the line in the listing, both from 1.
    int ownLineAt(int offset) const;
    int lineAt(int offset) const { return m_firstLine - 1 + ownLineAt(offset); }

    void noteMacro(int begin, int end) { m_macros.emplace(begin, end); }
    /// The end of the use of a macro that covers `offset`, or 0.
    int endOfMacroAt(int offset) const;

    /// Returns the token that begins exactly at `offset`, unless it is part of a macro's use.
    QByteArray plainTokenAt(int offset) const;
    QByteArray tokenBefore(int offset) const;
    /// Where the first token at or after `offset` begins.
    int nextToken(int offset) const;
    QList<QByteArray> tokensBetween(int begin, int end) const;
    /// Where a function's declaration begins, which libclang does not know if a parameter is `auto`.
    int startOf(const Cursor& function) const;
    /// Returns the offset just past a statement's semicolon or brace, or 0 if a macro hides it.
    int endOfStatement(const Cursor& statement) const;

    /// Edits at one place keep their order.
    void add(const QList<Edit>& edits) { m_edits << edits; }
    QByteArray edited() const;

private:
    QByteArray m_bytes;
    int m_firstLine;
    QList<int> m_lineStarts;
    std::map<int, QByteArray> m_tokens;
    std::map<int, int> m_macros;
    QList<Edit> m_edits;
};

} // namespace rlab
