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
