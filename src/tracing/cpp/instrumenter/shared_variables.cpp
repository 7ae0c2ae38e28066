#include "tracing/cpp/instrumenter/shared_variables.h"

namespace rlab {
namespace {

bool isConstant(CXType type)
{
    type = clang_getCanonicalType(type);
    if (const CXType target = clang_getPointeeType(type); target.kind != CXType_Invalid)
        return clang_isConstQualifiedType(target) != 0;
    return clang_isConstQualifiedType(type) != 0;
}

bool namesSharedVariable(const Cursor& expression, const Cursor& function, const Cursor& body)
{
    const Cursor variable{clang_getCursorReferenced(expression.node)};
    if ((expression.kind() != CXCursor_DeclRefExpr && expression.kind() != CXCursor_MemberRefExpr) ||
        (variable.kind() != CXCursor_VarDecl && variable.kind() != CXCursor_ParmDecl) ||
        clang_isConstQualifiedType(clang_getCanonicalType(variable.type())) != 0)
        return false;
    // What a call prints is seen in the run itself.
    if (QByteArrayList{"cout", "cerr", "clog"}.contains(variable.name()))
        return false;
    // A recursive lambda names the variable that holds it.
    if (variable.begin() < function.place() && body.end() <= variable.end() &&
        function.kind() == CXCursor_LambdaExpr)
        return false;
    const bool isCaptured = function.kind() == CXCursor_LambdaExpr && variable.place() < function.place();
    return isCaptured || clang_Cursor_hasVarDeclGlobalStorage(variable.node) == 1;
}

/// `path` leads from the body down to a variable's name. The compiler marks a read by a conversion that the
/// source does not show: to a plain value, or to something const.
bool isOnlyRead(const QList<Cursor>& path)
{
    for (qsizetype index = path.size() - 2; index >= 0; --index) {
        const Cursor& outer = path[index];
        const CXTypeKind type = clang_getCanonicalType(outer.type()).kind;
        const bool isPlainValue = (type > CXType_Void && type <= CXType_LongDouble) || type == CXType_Enum;
        if (outer.kind() == CXCursor_UnexposedExpr && (isPlainValue || isConstant(outer.type())))
            return true;
        const bool leadsToAPart =
            outer.kind() == CXCursor_UnexposedExpr || outer.kind() == CXCursor_ParenExpr ||
            outer.kind() == CXCursor_ArraySubscriptExpr || outer.kind() == CXCursor_MemberRefExpr ||
            (outer.kind() == CXCursor_CallExpr && outer.name() == "operator[]");
        if (!leadsToAPart)
            return false;
    }
    return false;
}

} // namespace

SharedVariableUse SharedVariableUse::in(const Cursor& function, const Cursor& body)
{
    SharedVariableUse use;
    QList<Cursor> path;
    const std::function<bool(const Cursor&)> visit = [&](const Cursor& part) {
        path << part;
        if (namesSharedVariable(part, function, body))
            (isOnlyRead(path) ? use.reads : use.writes) = true;
        part.walk(visit);
        path.removeLast();
        return false;
    };
    body.walk(visit);
    return use;
}

} // namespace rlab
