#include "tracing/cpp/instrumenter/variables.h"

#include "tracing/cpp/instrumenter/c_layout.h"
#include "tracing/format/rlab_format.h"

namespace rlab {
namespace {

bool startsWithAValue(const Cursor& variable)
{
    if (variable.kind() != CXCursor_VarDecl || clang_Cursor_hasVarDeclGlobalStorage(variable.node) == 1)
        return true;
    const Cursor first{clang_Cursor_getVarDeclInitializer(variable.node)};
    if (clang_Cursor_isNull(first.node) != 0)
        return false;
    // A plain struct is given a constructor that does nothing.
    const bool isImplied = first.kind() == CXCursor_CallExpr && first.begin() == variable.place() &&
                           first.children().isEmpty() &&
                           variable.end() == variable.place() + variable.name().size();
    return !isImplied || clang_isPODType(variable.type()) == 0;
}

} // namespace

void Variables::add(const Cursor& declaration, const QByteArray& layout, bool isHidden, bool startsUnset)
{
    const QByteArray name = declaration.name();
    const int slot = static_cast<int>(m_names.size());
    if (name.isEmpty())
        return;
    // A variable that gets no slot still hides an outer variable of the same name.
    if (slot == RlabMaxSlots) {
        m_inScope << Variable{declaration, 0, {}, false};
        return;
    }
    const QByteArray number = QByteArray::number(slot);
    const bool hasNoAddress = m_isC && clang_Cursor_getStorageClass(declaration.node) == CX_SC_Register;
    QByteArray look = isHidden || hasNoAddress
                          ? "RLAB_HIDE(" + number + ')'
                          : "RLAB_RECORD_VALUE(" + number + ',' + name + ",\"" + layout + "\")";
    if (startsUnset)
        look = "RLAB_IF_SET(" + number + ',' + look + ')';
    m_names << name;
    m_inScope << Variable{declaration, slot, look, startsUnset};
}

void Variables::addParameter(const Cursor& parameter)
{
    const CXType type = parameter.type();
    const bool isPack = takeString(clang_getTypeSpelling(type)).endsWith("...");
    add(parameter, m_isC ? layoutOfParameter(type) : QByteArray(), isPack || (isArray(type) && !isText(type)),
        false);
}

bool Variables::addLocals(const Cursor& declaration)
{
    if (declaration.kind() == CXCursor_VarDecl) {
        const CXType type = clang_getCanonicalType(declaration.type());
        const bool isSet = startsWithAValue(declaration);
        // An array that is filled one item at a time would show uninitialized memory.
        const bool isHidden = isArray(type) && (clang_Type_getSizeOf(type) < 0 || (!isSet && !isText(type)));
        if (clang_Cursor_hasVarDeclExternalStorage(declaration.node) != 1)
            add(declaration, m_isC ? layoutOf(type) : QByteArray(), isHidden, !isSet);
        // Working out an array's size is a step too.
        return isSet || (isArray(type) && clang_Type_getSizeOf(type) < 0);
    }
    // A structured binding and its names have no kind of their own.
    if (declaration.kind() == CXCursor_UnexposedDecl && !declaration.name().startsWith('[')) {
        add(declaration, {}, false, false);
        return true;
    }
    bool givesValue = false;
    if (declaration.kind() == CXCursor_DeclStmt || declaration.kind() == CXCursor_UnexposedDecl) {
        for (const Cursor& part : declaration.children())
            givesValue |= addLocals(part);
    }
    return givesValue;
}

QByteArray Variables::recordingCode() const
{
    QByteArrayList recordingCode;
    for (const Variable& variable : m_inScope) {
        const auto hidesIt = [&variable](const Variable& inner) {
            return inner.declaration.name() == variable.declaration.name();
        };
        if (!variable.look.isEmpty() &&
            std::none_of(&variable + 1, m_inScope.constData() + m_inScope.size(), hidesIt))
            recordingCode << variable.look;
    }
    return recordingCode.isEmpty() ? "(void)0" : recordingCode.join(',');
}

unsigned Variables::touchedBy(const QList<Cursor>& code) const
{
    unsigned bits = 0;
    const auto note = [&](const Cursor& part) {
        for (const Variable& variable : m_inScope) {
            if (variable.startsUnset && part.kind() == CXCursor_DeclRefExpr &&
                variable.declaration == Cursor{clang_getCursorReferenced(part.node)})
                bits |= 1U << static_cast<unsigned>(variable.slot);
        }
        return true;
    };
    for (const Cursor& part : code)
        part.walk(note);
    return bits;
}

} // namespace rlab
