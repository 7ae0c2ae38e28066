#pragma once

#include <QList>
#include <QString>

#include <clang-c/Index.h>

namespace rlab {

QByteArray takeString(CXString string);

/// A node of libclang's syntax tree.
struct Cursor {
    CXCursor node = clang_getNullCursor();

    CXCursorKind kind() const { return clang_getCursorKind(node); }
    CXType type() const { return clang_getCursorType(node); }
    QByteArray name() const { return takeString(clang_getCursorSpelling(node)); }
    QList<Cursor> children() const;
    /// For a name or a call, the declaration that it refers to.
    Cursor referenced() const { return {clang_getCursorReferenced(node)}; }
    Cursor semanticParent() const { return {clang_getCursorSemanticParent(node)}; }
    bool isInLibrary() const { return clang_Location_isInSystemHeader(clang_getCursorLocation(node)) != 0; }
    bool isClass() const;
    bool isFunction() const;
    /// Without the parentheses and the implicit conversions around it.
    Cursor bare() const;
    bool operator==(const Cursor& other) const { return clang_equalCursors(node, other.node) != 0; }

    // For what comes from a macro, these give the place where the macro is used.
    CXFile file() const;
    int begin() const;
    int end() const;
    /// The offset of the node's name, if it has one.
    int place() const;

    /// Calls `visit` for every descendant. If `visit` returns false, that node's children are skipped.
    void walk(const std::function<bool(const Cursor&)>& visit) const;
};

inline std::size_t qHash(const Cursor& cursor, std::size_t seed = 0)
{
    return clang_hashCursor(cursor.node) ^ seed;
}

/// "Outer::Inner::name", up to the function that it is declared in, and without template arguments.
QByteArray qualifiedName(const Cursor& declaration);

/// Returns the offset of `location`. Inside a macro, it is the offset where the macro is used.
int offsetOf(CXSourceLocation location, CXFile* file = nullptr);

} // namespace rlab
