#include "tracing/cpp/instrumenter/class_fields.h"

#include "tracing/cpp/instrumenter/variables.h"

namespace rlab {
namespace {

bool isPlainField(const Cursor& part)
{
    return part.kind() == CXCursor_FieldDecl && !part.name().isEmpty() &&
           clang_Cursor_isBitField(part.node) == 0 &&
           clang_getCanonicalType(part.type()).kind != CXType_IncompleteArray && !isReference(part.type());
}

bool hasDefaultValue(const SourceFile& file, const Cursor& field)
{
    const QList<QByteArray> rest = file.tokensBetween(field.place(), field.end());
    return rest.contains("=") || rest.contains("{") || file.endOfMacroAt(field.place()) > 0;
}

/// Whether an initializer under `part` could give another field a value, through a member function or `this`.
bool usesOwnObject(const Cursor& part)
{
    const auto isOwn = [](const Cursor& inner) {
        return inner.kind() == CXCursor_CXXThisExpr || inner.kind() == CXCursor_MemberRefExpr;
    };
    bool uses = isOwn(part);
    part.walk([&](const Cursor& inner) { return !(uses |= isOwn(inner)); });
    return uses;
}

bool defaultsUseOwnObject(const QList<Cursor>& members)
{
    return std::ranges::any_of(
        members, [](const Cursor& part) { return part.kind() == CXCursor_FieldDecl && usesOwnObject(part); });
}

QByteArray unsetFieldsCode(const SourceFile& file, const Cursor& constructor, const Cursor& body)
{
    const Cursor type = constructor.semanticParent();
    const QList<Cursor> members = type.children();
    QSet<QByteArray> initialised;
    for (const Cursor& part : constructor.children()) {
        if (part.kind() == CXCursor_MemberRef)
            initialised << part.name();
        if (clang_isExpression(part.kind()) != 0 && usesOwnObject(part))
            return {};
    }
    const QList<QByteArray> heading = file.tokensBetween(constructor.place(), body.begin());
    const qsizetype colon = heading.indexOf(":");
    const bool delegates = colon >= 0 && heading.value(colon + 1) == type.name();
    // The class may be in another file, whose tokens are not at hand.
    if (delegates || !type.isClass() || defaultsUseOwnObject(members) ||
        clang_File_isEqual(type.file(), constructor.file()) == 0)
        return {};
    QByteArray code;
    for (const Cursor& field : members) {
        if (isPlainField(field) && !initialised.contains(field.name()) && !hasDefaultValue(file, field))
            code += "RLAB_MARK_UNSET(RLAB_ADDRESS(this->" + field.name() + "),RLAB_TYPE(0,this->" +
                    field.name() + ")),";
    }
    return code;
}

} // namespace

QByteArray fieldListCode(const SourceFile& file, const Cursor& type)
{
    const QList<Cursor> members = type.children();
    const auto isConstructor = [](const Cursor& part) {
        return (part.kind() == CXCursor_Constructor && clang_CXXMethod_isDefaulted(part.node) == 0) ||
               (part.kind() == CXCursor_FunctionTemplate &&
                clang_getTemplateCursorKind(part.node) == CXCursor_Constructor);
    };
    // A constructor marks the unset fields itself.
    const bool leavesUnset = std::ranges::none_of(members, isConstructor) && !defaultsUseOwnObject(members);

    QByteArray fields;
    bool isPolymorphic = false;
    for (const Cursor& part : members) {
        isPolymorphic |= clang_CXXMethod_isVirtual(part.node) != 0;
        if (part.kind() == CXCursor_CXXBaseSpecifier && clang_isVirtualBase(part.node) == 0)
            fields += "RLAB_BASE(" + QByteArray::number(leavesUnset) + ',' +
                      takeString(clang_getTypeSpelling(part.type())) + ')';
        else if (isPlainField(part))
            fields += "RLAB_FIELD(" + part.name() + ',' +
                      QByteArray::number(leavesUnset && !hasDefaultValue(file, part)) + ')';
        else if (part.kind() == CXCursor_FieldDecl && !part.name().isEmpty())
            fields +=
                (isReference(part.type()) ? "RLAB_REFERENCE_FIELD(" : "RLAB_OPAQUE_FIELD(") + part.name() + ')';
    }
    return "RLAB_FIELDS(" + fields + ')' + (isPolymorphic ? "RLAB_ACTUAL_TYPE" : "");
}

QByteArray memberEntryCode(const SourceFile& file, TypeTable& types, const Cursor& function, const Cursor& body)
{
    const Cursor type = function.semanticParent();
    if (!type.isClass() || function.kind() == CXCursor_LambdaExpr)
        return {};
    QByteArray code =
        function.kind() == CXCursor_Constructor ? unsetFieldsCode(file, function, body) : QByteArray();
    QSet<QByteArray> statics;
    body.walk([&](const Cursor& part) {
        const Cursor variable = part.referenced();
        // A constant need not be defined anywhere.
        if (variable.kind() == CXCursor_VarDecl && variable.semanticParent() == type &&
            clang_isConstQualifiedType(clang_getCanonicalType(variable.type())) == 0 &&
            !statics.contains(variable.name())) {
            statics << variable.name();
            code += globalCode(types, variable, type.name() + "::" + variable.name()) + ',';
        }
        return true;
    });
    return code;
}

} // namespace rlab
