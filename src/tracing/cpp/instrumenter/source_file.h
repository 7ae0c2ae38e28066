#pragma once

#include "tracing/cpp/instrumenter/cursor.h"

#include <map>
#include <optional>

namespace rlab {

/// One of the program's own files, and the text to be put into it. Positions are byte offsets. No edit adds a
/// line, so the compiler's line numbers stay the student's.
class SourceFile {
public:
    struct Edit {
        /// The order of edits at one place. Within each of these, they stay as they were added.
        enum class Role { ClosesExpression, Statement, OpensExpression };

        int at;
        QByteArray text;
        int replaced = 0;
        Role role = Role::Statement;
    };

    /// `firstLine` is the file's first line in the listing of all files.
    SourceFile(CXTranslationUnit unit, CXFile file, QByteArray bytes, int firstLine);

    const QByteArray& bytes() const { return m_bytes; }
    int lineCount() const { return static_cast<int>(m_lineStarts.size()); }
    /// These return the line in the file itself and the line in the listing, both from 1.
    int ownLineAt(int offset) const;
    int lineAt(int offset) const { return m_firstLine - 1 + ownLineAt(offset); }

    /// Call it in the order of the file. `quotesArguments` says that the macro looks at their text or type.
    void noteMacro(int begin, int end, bool quotesArguments);
    /// The end of the use of a macro that covers `offset`, or 0.
    int endOfMacroAt(int offset) const;

    struct Span {
        int begin;
        int end;

        auto operator<=>(const Span&) const = default;
    };
    /// Where the expression is written out, in plain code or, if `alsoInMacros`, as a part of one argument of a
    /// macro. Returns nothing if text cannot be put around it.
    std::optional<Span> spanOf(const Cursor& expression, bool alsoInMacros) const;
    QByteArray tokenAt(int offset) const
    {
        return m_tokens.contains(offset) ? m_tokens.at(offset) : QByteArray();
    }
    int startOfLineAt(int offset) const { return m_lineStarts[ownLineAt(offset) - 1]; }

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

    void add(const QList<Edit>& edits) { m_edits << edits; }
    QByteArray edited() const;

private:
    CXFile m_file;
    QByteArray m_bytes;
    int m_firstLine;
    QList<int> m_lineStarts;
    std::map<int, QByteArray> m_tokens;
    struct MacroUse {
        int end;
        bool quotesArguments;
    };
    /// By where they begin. A macro in another one's arguments counts as a part of that.
    std::map<int, MacroUse> m_macros;
    QList<Edit> m_edits;
};

} // namespace rlab
