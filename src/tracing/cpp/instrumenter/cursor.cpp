#include "tracing/cpp/instrumenter/cursor.h"

namespace rlab {

QByteArray takeString(CXString string)
{
    QByteArray bytes = clang_getCString(string);
    clang_disposeString(string);
    return bytes;
}

int offsetOf(CXSourceLocation location, CXFile* file)
{
    unsigned offset = 0;
    clang_getExpansionLocation(location, file, nullptr, nullptr, &offset);
    return static_cast<int>(offset);
}

QList<Cursor> Cursor::children() const
{
    QList<Cursor> all;
    walk([&all](const Cursor& child) {
        all << child;
        return false;
    });
    return all;
}

bool Cursor::isClass() const
{
    return kind() == CXCursor_StructDecl || kind() == CXCursor_ClassDecl || kind() == CXCursor_ClassTemplate ||
           kind() == CXCursor_ClassTemplatePartialSpecialization;
}

bool Cursor::isFunction() const
{
    return kind() == CXCursor_FunctionDecl || kind() == CXCursor_CXXMethod || kind() == CXCursor_Constructor ||
           kind() == CXCursor_Destructor || kind() == CXCursor_ConversionFunction ||
           kind() == CXCursor_FunctionTemplate;
}

Cursor Cursor::bare() const
{
    if (kind() != CXCursor_ParenExpr && kind() != CXCursor_UnexposedExpr)
        return *this;
    const QList<Cursor> parts = children();
    return parts.size() == 1 && clang_isExpression(parts.first().kind()) != 0 ? parts.first().bare() : *this;
}

QByteArray qualifiedName(const Cursor& declaration)
{
    QByteArray name = declaration.name();
    for (Cursor outer = declaration.semanticParent();
         outer.isClass() || outer.kind() == CXCursor_Namespace || outer.kind() == CXCursor_LinkageSpec;
         outer = outer.semanticParent()) {
        if (clang_Cursor_isAnonymous(outer.node) == 0 && !outer.name().isEmpty())
            name.prepend(outer.name() + "::");
    }
    return name;
}

CXFile Cursor::file() const
{
    CXFile file = nullptr;
    offsetOf(clang_getCursorLocation(node), &file);
    return file;
}

int Cursor::begin() const
{
    return offsetOf(clang_getRangeStart(clang_getCursorExtent(node)));
}

int Cursor::end() const
{
    return offsetOf(clang_getRangeEnd(clang_getCursorExtent(node)));
}

int Cursor::place() const
{
    return offsetOf(clang_getCursorLocation(node));
}

void Cursor::walk(const std::function<bool(const Cursor&)>& visit) const
{
    using Visit = std::function<bool(const Cursor&)>;
    clang_visitChildren(
        node,
        [](CXCursor child, CXCursor, CXClientData data) {
            return (*static_cast<const Visit*>(data))({child}) ? CXChildVisit_Recurse : CXChildVisit_Continue;
        },
        const_cast<Visit*>(&visit));
}

} // namespace rlab
