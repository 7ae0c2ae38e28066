#include "tracing/cpp/instrumenter/access_probes.h"

#include "tracing/cpp/probes/rlab_use.h"
#include "tracing/format/rlab_format.h"

namespace rlab {

AccessProbes::AccessProbes(const SourceFile& file, const AccessFinder& finder, const Variables& variables,
                           bool isC)
    : m_file(file), m_variables(variables), m_isC(isC)
{
    for (const AccessFinder::Access& access : finder.accesses()) {
        if (!needsProbe(access) || wrap(access))
            continue;
        const bool changesTarget = (access.use & RlabChangesTarget) != 0;
        m_missesWrites |=
            (access.use & RlabMayWrite) != 0 && (changesTarget || !variables.isCompared(access.variable));
    }
    wrapCallSites(finder.callSites());
}

bool AccessProbes::needsProbe(const AccessFinder::Access& access)
{
    const CXType type = clang_getCanonicalType(access.expression.type());
    if (type.kind == CXType_Void || type.kind == CXType_FunctionProto || type.kind == CXType_FunctionNoProto ||
        clang_Type_getSizeOf(type) == CXTypeLayoutError_Incomplete)
        return (access.use & RlabMayWrite) != 0 && type.kind == CXType_IncompleteArray;
    if (clang_Cursor_isNull(access.variable.node) != 0 || (access.use & RlabViaPointer) != 0)
        return true;
    if (isRealArray(access.expression))
        return (access.use & RlabAddressOnly) != 0;
    // A reference may have outlived its target.
    if (isReference(access.variable.type()) && isScalar(type) && clang_isConstQualifiedType(type) == 0)
        return true;
    if (m_variables.startsUnset(access.variable) && isScalar(type)) {
        if (!m_isReadFirst.contains(access.variable))
            m_isReadFirst.insert(access.variable, (access.use & RlabReads) != 0);
        if (m_isReadFirst[access.variable])
            return true;
    }
    if (clang_isConstQualifiedType(type) != 0 && (access.use & RlabChangesTarget) == 0)
        return false;
    return (access.use & RlabMayWrite) != 0 && (access.isInLambda || !m_variables.isCompared(access.variable));
}

/// The compiler makes up expressions of its own, and gives them the place of something else.
bool AccessProbes::isWrittenOut(const AccessFinder::Access& access, SourceFile::Span span) const
{
    const QByteArray first = m_file.tokenAt(span.begin);
    const QByteArray last = m_file.tokenBefore(span.end);
    const QByteArray name = access.expression.name();
    if (clang_Cursor_isNull(access.array.node) == 0)
        return last == "]";
    switch (access.expression.kind()) {
    case CXCursor_DeclRefExpr: return last == name;
    case CXCursor_MemberRefExpr: return last == name || name.isEmpty();
    case CXCursor_UnaryOperator: return first == "*";
    default: return name == "operator*" ? first == "*" : last == ")" || last == "]";
    }
}

bool AccessProbes::wrap(const AccessFinder::Access& access)
{
    const bool alsoInMacros = (access.use & RlabMayWrite) != 0;
    const std::optional<SourceFile::Span> span = m_file.spanOf(access.expression, alsoInMacros);
    const bool hasNoAddress = m_isC && clang_Cursor_getStorageClass(access.variable.node) == CX_SC_Register;
    if (!span || hasNoAddress ||
        clang_getCanonicalType(access.expression.type()).kind == CXType_IncompleteArray)
        return false;
    if (!isWrittenOut(access, *span))
        return true;
    if (isRealArray(access.expression) && hasVariableSize(access.expression.type())) {
        if (access.expression.kind() == CXCursor_DeclRefExpr)
            wrapAt(*span, Probe::VariableArray).number |= access.use;
        return access.expression.kind() == CXCursor_DeclRefExpr;
    }
    if (!m_isC && !isRealArray(access.expression) && isArray(access.expression.type()) &&
        hasVariableSize(clang_getArrayElementType(clang_getCanonicalType(access.expression.type()))))
        return false;

    int use = access.use;
    const Cursor array = access.array.bare();
    const std::optional<SourceFile::Span> arraySpan =
        (use & RlabIndexed) != 0 ? m_file.spanOf(access.array, alsoInMacros) : std::nullopt;
    const CXType arrayType = clang_getCanonicalType(array.type());
    // The index may also stand first, as in 2[a], and a literal array must not end with the probe.
    if (arraySpan && (!isScalar(arrayType) || arrayType.kind == CXType_Pointer) &&
        array.kind() != CXCursor_CompoundLiteralExpr) {
        Wrap& base = wrapAt(*arraySpan, Probe::Array);
        base.number |= use;
        base.decays = isArray(arrayType);
        // A struct may end with an array of one item that is allocated longer.
        if (isRealArray(array) &&
            clang_getArraySize(arrayType) > (array.kind() == CXCursor_MemberRefExpr ? 1 : 0))
            base.bytes = std::max(clang_Type_getSizeOf(arrayType), -1LL);
    } else {
        use &= ~RlabIndexed;
    }
    wrapAt(*span, Probe::Access).number |= use;
    return true;
}

/// A statement with one call needs no sites: the name tells which call it is.
void AccessProbes::wrapCallSites(const QList<AccessFinder::CallSite>& sites)
{
    QHash<int, int> callsInStatement;
    for (const AccessFinder::CallSite& site : sites)
        ++callsInStatement[site.statement];
    for (const AccessFinder::CallSite& site : sites) {
        const std::optional<SourceFile::Span> span = m_file.spanOf(site.expression, false);
        if (!span || callsInStatement[site.statement] < 2 || m_file.tokenBefore(span->end) != ")")
            continue;
        const int name = std::max(span->begin, site.expression.children().value(0).place());
        const qsizetype earlier =
            m_file.tokensBetween(m_file.startOfLineAt(site.statement), name).count(site.name);
        const CXType result = clang_getCanonicalType(site.expression.type());
        wrapAt(*span, result.kind == CXType_Record ? Probe::ObjectSite : Probe::Site).number =
            earlier < RlabLastSite ? static_cast<int>(earlier) + 1 : 0;
    }
}

QList<SourceFile::Edit> AccessProbes::edits() const
{
    using Role = SourceFile::Edit::Role;
    static const QByteArrayList macros{"RLAB_IN(", "RLAB_AT(", "RLAB_AT_VARIABLE_ARRAY(", "RLAB_SITE(",
                                       "RLAB_OBJECT_SITE("};
    QList<SourceFile::Edit> edits;
    for (const auto& [place, wrap] : m_wraps) {
        const auto [begin, negatedEnd, probe] = place;
        QByteArray opening = macros[static_cast<int>(probe)] + QByteArray::number(wrap.number) + ',';
        if (probe == Probe::Array)
            opening += QByteArray::number(wrap.bytes) + (wrap.decays ? ",0+" : ",");
        edits << SourceFile::Edit{begin, opening, 0, Role::OpensExpression}
              << SourceFile::Edit{-negatedEnd, ")", 0, Role::ClosesExpression};
    }
    return edits;
}

} // namespace rlab
