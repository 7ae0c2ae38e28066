#include "tracing/cpp/instrumenter/variables.h"

#include "tracing/cpp/probes/rlab_use.h"

namespace rlab {

QByteArray globalCode(TypeTable& types, const Cursor& variable, const QByteArray& name)
{
    return "rlabGlobal(\"" + variable.name() + "\",RLAB_ADDRESS(" + name + ")," +
           types.codeFor(variable, name) + ')';
}

void Variables::addCode(const QByteArray& name, int flags, const QByteArray& place, const QByteArray& before)
{
    m_inScope << Variable{name, before + "RLAB_DECLARE(" + QByteArray::number(m_names.size()) + ',' +
                                    QByteArray::number(m_inScope.size()) + ',' + QByteArray::number(flags) +
                                    ',' + place + "),"};
    m_names << name;
}

void Variables::add(const Cursor& variable, int flags)
{
    const QByteArray name = variable.name();
    const CXType type = variable.type();
    if (name.isEmpty())
        return;
    if ((m_types.isC() && clang_Cursor_getStorageClass(variable.node) == CX_SC_Register) ||
        takeString(clang_getTypeSpelling(type)).endsWith("...")) {
        m_compared << variable;
        addCode(name, flags, "0,0");
        return;
    }

    const QByteArray place = "RLAB_ADDRESS(" + name + ")," + m_types.codeFor(variable, name);
    QByteArray before;
    if (clang_Cursor_hasVarDeclGlobalStorage(variable.node) == 1) {
        before = globalCode(m_types, variable, name) + ',';
        flags |= RlabIsReference;
    } else if (isReference(type)) {
        flags |= RlabIsReference;
    } else if ((flags & RlabMayBeUnset) != 0) {
        before = "RLAB_MARK_UNSET(" + place + "),";
        m_unset << variable;
    }
    const bool isPlain = isScalar(type) || (variable.kind() == CXCursor_ParmDecl && isArray(type));
    if (isPlain && (flags & RlabIsReference) == 0 && m_names.size() < RlabComparedSlots) {
        m_compared << variable;
        if (m_finder && !m_finder->escapes(variable) && (flags & RlabMayBeUnset) == 0)
            flags |= RlabIsPrivate;
    }
    addCode(name, flags, place, before);
}

void Variables::addParameter(const Cursor& parameter)
{
    add(parameter, RlabIsParameter);
}

void Variables::addThis()
{
    addCode("this", RlabIsParameter | RlabIsReference, "(const void*)this,RLAB_TYPE(0,*this)");
}

bool Variables::hasInitializer(const Cursor& variable) const
{
    // The file is asked as well, because libclang is not shown the initializer of `int table[n] = {0}`.
    const QByteArray rest = m_file.bytes().mid(variable.end(), 200).trimmed();
    if (m_file.endOfMacroAt(variable.place()) == 0 && !rest.startsWith(',') && !rest.startsWith(';'))
        return true;
    const Cursor first{clang_Cursor_getVarDeclInitializer(variable.node)};
    // An object is given a call of its default constructor.
    const QByteArray last = m_file.tokenBefore(variable.end());
    return clang_Cursor_isNull(first.node) == 0 &&
           (first.kind() != CXCursor_CallExpr || first.begin() != variable.place() ||
            !first.children().isEmpty() || (last != variable.name() && last != "]"));
}

bool Variables::addLocal(const Cursor& variable, const Cursor& statement, bool marksUnset)
{
    if (clang_Cursor_hasVarDeclExternalStorage(variable.node) == 1)
        return false;
    if (clang_Cursor_hasVarDeclGlobalStorage(variable.node) == 1 || hasInitializer(variable)) {
        add(variable, 0);
        return true;
    }
    const bool hasConstructor = !isArray(variable.type()) && clang_isPODType(variable.type()) == 0;
    // In `int a, b = read(&a);` it has a value by the end of the statement.
    const bool isNamedAgain = m_file.tokensBetween(variable.end(), statement.end()).contains(variable.name());
    if (marksUnset && !isNamedAgain)
        add(variable, RlabMayBeUnset);
    else if (hasConstructor || isNamedAgain)
        add(variable, 0);
    else
        m_inScope << Variable{variable.name(), {}};
    if (!marksUnset && isScalar(variable.type()) && !hasConstructor && !isNamedAgain)
        m_compared << variable;
    // Working out an array's size is a step too.
    return hasConstructor || hasVariableSize(variable.type());
}

bool Variables::addLocals(const Cursor& declaration, bool marksUnset)
{
    if (declaration.kind() == CXCursor_VarDecl)
        return addLocal(declaration, declaration, false);
    // A structured binding and its names have no kind of their own.
    if (declaration.kind() == CXCursor_UnexposedDecl && !declaration.name().startsWith('[')) {
        add(declaration, RlabIsReference);
        return true;
    }
    bool givesValue = false;
    if (declaration.kind() == CXCursor_DeclStmt || declaration.kind() == CXCursor_UnexposedDecl) {
        for (const Cursor& part : declaration.children())
            givesValue |=
                part.kind() == CXCursor_VarDecl ? addLocal(part, declaration, marksUnset) : addLocals(part);
    }
    return givesValue;
}

void Variables::leaveTo(Scope outer)
{
    m_inScope.resize(outer.variables);
    m_declared = std::min(m_declared, outer.variables);
}

void Variables::restore(Scope earlier)
{
    leaveTo(earlier);
    m_declared = earlier.declared;
}

QByteArray Variables::takeDeclarations()
{
    QByteArray code;
    QSet<QByteArray> innerNames;
    for (qsizetype index = m_inScope.size() - 1; index >= m_declared; --index) {
        // An inner variable of the same name hides it.
        if (!innerNames.contains(m_inScope[index].name))
            code.prepend(m_inScope[index].code);
        innerNames << m_inScope[index].name;
    }
    m_declared = m_inScope.size();
    return code;
}

} // namespace rlab
