#include "tracing/cpp/instrumenter/c_layout.h"

namespace rlab {
namespace {

bool isChar(CXType type)
{
    const CXTypeKind kind = clang_getCanonicalType(type).kind;
    return kind == CXType_Char_S || kind == CXType_Char_U;
}

QByteArray layoutOfStruct(CXType type, bool followsPointers)
{
    // More fields than this would not fit into a value's text.
    constexpr int maxFields = 16;
    const Cursor declaration{clang_getTypeDeclaration(type)};
    if (declaration.kind() != CXCursor_StructDecl ||
        clang_Location_isInSystemHeader(clang_getCursorLocation(declaration.node)) != 0)
        return "?";
    QByteArrayList fields;
    for (const Cursor& field : declaration.children()) {
        if (field.kind() == CXCursor_FieldDecl && fields.size() < maxFields)
            fields << '(' + QByteArray::number(clang_Cursor_getOffsetOfField(field.node) / 8) +
                          (clang_Cursor_isBitField(field.node) != 0 ? "?"
                                                                    : layoutOf(field.type(), followsPointers)) +
                          ')';
    }
    return fields.isEmpty() ? "?" : 's' + fields.join();
}

} // namespace

QByteArray layoutOf(CXType type, bool followsPointers)
{
    type = clang_getCanonicalType(type);
    const QByteArray size = QByteArray::number(clang_Type_getSizeOf(type));
    switch (type.kind) {
    case CXType_Bool: return "b";
    case CXType_Char_S:
    case CXType_Char_U: return "c";
    case CXType_SChar:
    case CXType_Short:
    case CXType_Int:
    case CXType_Long:
    case CXType_LongLong:
    case CXType_Enum: return 'i' + size;
    case CXType_UChar:
    case CXType_UShort:
    case CXType_UInt:
    case CXType_ULong:
    case CXType_ULongLong: return 'u' + size;
    case CXType_Float: return "f";
    case CXType_Double: return "d";
    case CXType_LongDouble: return "l";
    case CXType_Pointer:
        return 'p' + (followsPointers || isChar(clang_getPointeeType(type))
                          ? layoutOf(clang_getPointeeType(type), false)
                          : "?");
    case CXType_Record: return layoutOfStruct(type, followsPointers);
    case CXType_ConstantArray: {
        const CXType item = clang_getArrayElementType(type);
        return clang_getArraySize(type) < 1
                   ? "?"
                   : 'a' + QByteArray::number(clang_getArraySize(type)) + ',' +
                         QByteArray::number(clang_Type_getSizeOf(item)) + layoutOf(item, followsPointers);
    }
    default: return "?";
    }
}

QByteArray layoutOfParameter(CXType type)
{
    if (!isArray(type))
        return layoutOf(type);
    return isText(type) ? "pc" : "?";
}

bool isArray(CXType type)
{
    return clang_getArrayElementType(clang_getCanonicalType(type)).kind != CXType_Invalid;
}

bool isText(CXType type)
{
    return isArray(type) && isChar(clang_getArrayElementType(clang_getCanonicalType(type)));
}

} // namespace rlab
