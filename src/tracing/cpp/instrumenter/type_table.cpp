#include "tracing/cpp/instrumenter/type_table.h"

#include "tracing/cpp/probes/rlab_use.h"

namespace rlab {
namespace {

/// The spelling of a type without a name has the path of its file in it.
QByteArray nameOfType(const Cursor& declaration)
{
    return clang_Cursor_isAnonymous(declaration.node) != 0 ? '(' + QByteArray::number(declaration.place()) + ')'
                                                           : qualifiedName(declaration);
}

QByteArray entryText(RlabKind kind, long long size, const QByteArray& rest = {})
{
    return '{' + QByteArray::number(kind) + ',' + QByteArray::number(std::max(size, 0LL)) + ',' + rest + '}';
}

QByteArray entryAddress(int index)
{
    return "rlabTypes+" + QByteArray::number(index);
}

RlabKind kindOfScalar(CXTypeKind kind)
{
    switch (kind) {
    case CXType_Bool: return RlabBoolKind;
    case CXType_Char_S:
    case CXType_Char_U: return RlabCharKind;
    case CXType_SChar:
    case CXType_Short:
    case CXType_Int:
    case CXType_Long:
    case CXType_LongLong: return RlabSignedKind;
    case CXType_UChar:
    case CXType_UShort:
    case CXType_UInt:
    case CXType_ULong:
    case CXType_ULongLong: return RlabUnsignedKind;
    case CXType_Float:
    case CXType_Double:
    case CXType_LongDouble: return RlabRealKind;
    default: return RlabOpaqueKind;
    }
}

CXType itemOf(CXType type)
{
    type = clang_getCanonicalType(type);
    return isArray(type) ? clang_getArrayElementType(type) : clang_getPointeeType(type);
}

} // namespace

bool isArray(CXType type)
{
    return clang_getArrayElementType(clang_getCanonicalType(type)).kind != CXType_Invalid;
}

bool isReference(CXType type)
{
    const CXTypeKind kind = clang_getCanonicalType(type).kind;
    return kind == CXType_LValueReference || kind == CXType_RValueReference;
}

bool isScalar(CXType type)
{
    const CXTypeKind kind = clang_getCanonicalType(type).kind;
    return (kind > CXType_Void && kind <= CXType_LongDouble) || kind == CXType_Enum || kind == CXType_Pointer;
}

bool hasVariableSize(CXType type)
{
    const CXTypeKind kind = clang_getCanonicalType(type).kind;
    return kind == CXType_VariableArray || kind == CXType_DependentSizedArray ||
           ((isArray(type) || kind == CXType_Pointer) && hasVariableSize(itemOf(type)));
}

int TypeTable::addEntry(const QByteArray& entry)
{
    if (!m_indices.contains(entry)) {
        m_indices.insert(entry, static_cast<int>(m_entries.size()));
        m_entries << entry;
    }
    return m_indices[entry];
}

int TypeTable::pointerTo(CXType target)
{
    return m_isC ? addEntry(entryText(RlabPointerKind, sizeof(void*), "0," + entryAddress(indexOf(target))))
                 : 0;
}

int TypeTable::indexOfStruct(CXType type)
{
    const Cursor declaration{clang_getTypeDeclaration(type)};
    const long long size = clang_Type_getSizeOf(type);
    if (declaration.kind() != CXCursor_StructDecl || declaration.isInLibrary() || size < 0)
        return addEntry(entryText(RlabOpaqueKind, size));
    const QByteArray key = takeString(clang_getCursorUSR(declaration.node)) + QByteArray::number(size);
    if (m_indices.contains(key))
        return m_indices[key];

    // The index is taken first, since a field may point at this struct.
    const int index = addEntry(key);
    QByteArrayList fields;
    for (const Cursor& field : declaration.children()) {
        if (field.kind() == CXCursor_FieldDecl && !field.name().isEmpty())
            fields << "{\"" + field.name() + "\"," +
                          QByteArray::number(clang_Cursor_getOffsetOfField(field.node) / 8) + ',' +
                          entryAddress(clang_Cursor_isBitField(field.node) != 0 ? 0 : indexOf(field.type())) +
                          ",1},";
    }
    const QByteArray list = "rlabFields" + QByteArray::number(index);
    m_fieldLists += "static struct RlabField " + list + "[] = {" + fields.join() + "{0}};";
    m_entries[index] =
        entryText(RlabRecordKind, size,
                  '"' + nameOfType(declaration) + "\",0," + QByteArray::number(fields.size()) + ',' + list);
    return index;
}

int TypeTable::indexOf(CXType type)
{
    if (!m_isC)
        return 0;
    type = clang_getCanonicalType(type);
    const long long size = clang_Type_getSizeOf(type);
    const Cursor declaration{clang_getTypeDeclaration(type)};
    switch (type.kind) {
    case CXType_Void:
    case CXType_FunctionProto:
    case CXType_FunctionNoProto: return 0;
    case CXType_Pointer: return pointerTo(itemOf(type));
    case CXType_Record: return indexOfStruct(type);
    case CXType_Enum:
        return addEntry(entryText(RlabEnumKind, size,
                                  '"' + nameOfType(declaration) + "\"," +
                                      entryAddress(indexOf(clang_getEnumDeclIntegerType(declaration.node)))));
    case CXType_ConstantArray:
        return addEntry(entryText(RlabArrayKind, size,
                                  "0," + entryAddress(indexOf(itemOf(type))) + ',' +
                                      QByteArray::number(clang_getArraySize(type))));
    default: return addEntry(entryText(kindOfScalar(type.kind), size));
    }
}

QByteArray TypeTable::codeForType(CXType type, const QByteArray& expression)
{
    if (!hasVariableSize(type))
        return "RLAB_TYPE(" + QByteArray::number(indexOf(type)) + ',' + expression + ')';
    const QByteArray item = codeForType(itemOf(type), '*' + expression);
    return isArray(type) ? "rlabArrayOf(" + item + ",sizeof(" + expression + "))"
                         : "rlabPointerTo(" + item + ')';
}

QByteArray TypeTable::codeFor(const Cursor& variable, const QByteArray& name)
{
    const CXType type = variable.type();
    if (variable.kind() != CXCursor_ParmDecl || !isArray(type))
        return codeForType(type, name);
    // A parameter that is written as an array is a pointer.
    return hasVariableSize(itemOf(type))
               ? "rlabPointerTo(" + codeForType(itemOf(type), '*' + name) + ')'
               : "RLAB_TYPE(" + QByteArray::number(pointerTo(itemOf(type))) + ',' + name + ')';
}

void TypeTable::addEnum(const Cursor& declaration)
{
    QJsonObject names;
    for (const Cursor& enumerator : declaration.children()) {
        const QString value = QString::number(clang_getEnumConstantDeclValue(enumerator.node));
        if (enumerator.kind() == CXCursor_EnumConstantDecl && !names.contains(value))
            names.insert(value, QString::fromUtf8(enumerator.name()));
    }
    if (!names.isEmpty())
        m_enums.insert(QString::fromUtf8(nameOfType(declaration)), names);
}

QByteArray TypeTable::definition() const
{
    // Each C file gets the table, and the linker keeps one.
    return m_fieldLists + "RLAB_ONE_FOR_ALL_FILES struct RlabType rlabTypes[] = {" + m_entries.join(',') +
           "};\n";
}

} // namespace rlab
