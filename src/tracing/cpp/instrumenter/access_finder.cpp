#include "tracing/cpp/instrumenter/access_finder.h"

#include "tracing/cpp/instrumenter/library_calls.h"
#include "tracing/cpp/instrumenter/type_table.h"
#include "tracing/cpp/probes/rlab_use.h"

namespace rlab {
namespace {

/// Further bits of a use, which the runtime does not get.
enum InnerUse {
    /// The value is copied or assigned, and nothing else gets its address.
    ByValue = 1 << 16,
    /// It is the array in a subscript.
    Subscripted = 1 << 17,
    /// A pointer that one value is written through.
    Scanned = 1 << 18,
    InnerUses = ByValue | Subscripted | Scanned,
};

constexpr int aboutTarget = RlabChangesTarget | RlabPrints;

CXType canonicalTypeOf(const Cursor& cursor)
{
    return clang_getCanonicalType(cursor.type());
}

bool isPointer(const Cursor& expression)
{
    return canonicalTypeOf(expression).kind == CXType_Pointer ||
           (isArray(expression.type()) && !isRealArray(expression));
}

/// The use of something that is only the way to a part of it.
int useOfWhole(int useOfPart)
{
    return (useOfPart & RlabAddressOnly) |
           ((useOfPart & (RlabMayWrite | RlabLeadsToWrite)) != 0 ? RlabLeadsToWrite : 0);
}

QList<Cursor> argumentsOf(const Cursor& call)
{
    QList<Cursor> arguments;
    for (int index = 0; index < clang_Cursor_getNumArguments(call.node); ++index)
        arguments << Cursor{clang_Cursor_getArgument(call.node, static_cast<unsigned>(index))};
    return arguments;
}

/// For a member, the expression before its dot or arrow. It is null where `this` is left out.
Cursor objectOf(const Cursor& member)
{
    const Cursor first = member.children().value(0);
    return clang_isExpression(first.kind()) != 0 ? first : Cursor();
}

/// Whether it is, or is a field of, a record that a call has returned. That has no address.
bool isReturnedRecord(const Cursor& object)
{
    const Cursor bare = object.bare();
    if (bare.kind() == CXCursor_MemberRefExpr)
        return isReturnedRecord(objectOf(bare));
    return bare.kind() == CXCursor_CallExpr &&
           clang_getCanonicalType(clang_getCursorResultType(bare.referenced().node)).kind == CXType_Record;
}

} // namespace

bool isRealArray(const Cursor& expression)
{
    const CXCursorKind kind = expression.kind();
    if (kind == CXCursor_ParenExpr)
        return isRealArray(expression.children().value(0));
    return isArray(expression.type()) &&
           (kind == CXCursor_MemberRefExpr || kind == CXCursor_ArraySubscriptExpr ||
            kind == CXCursor_CallExpr ||
            (kind == CXCursor_UnaryOperator &&
             clang_getCursorUnaryOperatorKind(expression.node) == CXUnaryOperator_Deref) ||
            (kind == CXCursor_DeclRefExpr && (expression.referenced().kind() != CXCursor_ParmDecl ||
                                              isReference(expression.referenced().type()))));
}

AccessFinder::AccessFinder(const SourceFile& file, const OwnFunctions& functions, const Cursor& function,
                           const Cursor& body)
    : m_file(file), m_functions(functions)
{
    // A constructor's initializers may make a reference to a parameter.
    if (function.kind() == CXCursor_Constructor) {
        for (const Cursor& part : function.children())
            m_escaping << part;
    }
    visit(body, RlabReads);
}

void AccessFinder::add(const Cursor& expression, int use, const Cursor& variable, const Cursor& array)
{
    if (isRealArray(expression) && (use & Subscripted) == 0) {
        // It stands for a pointer to its first item.
        use = (use & (RlabPrints | RlabChanges)) | RlabAddressOnly |
              ((use & (RlabChangesTarget | RlabChangesAround)) != 0 ? RlabChangesAround : 0);
    } else if ((use & aboutTarget) != 0 && isPointer(expression)) {
        use |= RlabViaPointer;
    } else {
        use &= isScalar(expression.type()) ? ~aboutTarget : ~RlabPrints;
    }
    m_accesses << Access{expression, use & ~InnerUses, variable, array, m_isInLambda};
}

void AccessFinder::visitAll(const QList<Cursor>& nodes, int use)
{
    for (const Cursor& node : nodes)
        visit(node, use);
}

void AccessFinder::visit(const Cursor& node, int use)
{
    const CXCursorKind kind = node.kind();
    const QList<Cursor> parts = node.children();
    const Cursor last = parts.value(parts.size() - 1);
    if (clang_isStatement(kind) != 0) {
        // A case label must stay a constant.
        for (const Cursor& part : kind == CXCursor_CaseStmt ? QList{last} : parts) {
            if (kind == CXCursor_CompoundStmt || kind == CXCursor_CaseStmt ||
                clang_isStatement(part.kind()) != 0)
                m_statement = part.begin();
            else
                m_statement = node.begin();
            visit(part, RlabReads);
        }
        return;
    }
    switch (kind) {
    case CXCursor_VarDecl:
    case CXCursor_UnexposedDecl: return visitVariable(node);
    case CXCursor_DeclRefExpr: return visitName(node, use);
    case CXCursor_MemberRefExpr: return visitMember(node, use);
    case CXCursor_ArraySubscriptExpr: return visitItem(node, parts.value(0), last, use);
    case CXCursor_UnaryOperator: return visitUnary(node, last, use);
    case CXCursor_BinaryOperator:
    case CXCursor_CompoundAssignOperator: return visitBinary(node, parts, use);
    case CXCursor_CallExpr: return visitCall(node, use);
    case CXCursor_ParenExpr:
    case CXCursor_CStyleCastExpr:
    case CXCursor_CXXStaticCastExpr:
    case CXCursor_CXXConstCastExpr:
    case CXCursor_CXXReinterpretCastExpr:
    case CXCursor_CXXFunctionalCastExpr: return visit(last, use);
    case CXCursor_UnexposedExpr:
        // A conversion has the place of its operand, unlike a designator or offsetof.
        if (parts.size() == 1 && last.end() == node.end())
            visitConversion(node, last, use);
        else if (parts.size() > 1 && last.end() == node.end())
            visit(last, RlabReads);
        return;
    case CXCursor_ConditionalOperator: visit(parts.value(0), RlabReads); return visitAll(parts.mid(1), use);
    case CXCursor_LambdaExpr: {
        const bool wasInLambda = std::exchange(m_isInLambda, true);
        const qsizetype before = m_accesses.size();
        visit(last, RlabReads);
        if (m_functions.namedLambdas.contains(node))
            m_accesses.resize(before);
        m_isInLambda = wasInLambda;
        return;
    }
    case CXCursor_UnaryExpr:
    case CXCursor_CXXTypeidExpr:
    case CXCursor_GenericSelectionExpr: return;
    default:
        if (clang_isExpression(kind) != 0)
            visitAll(parts, RlabReads);
    }
}

void AccessFinder::visitVariable(const Cursor& variable)
{
    const bool isBinding = variable.kind() != CXCursor_VarDecl;
    const QList<Cursor> parts = variable.children();
    const Cursor initializer =
        isBinding ? parts.value(parts.size() - 1) : Cursor{clang_Cursor_getVarDeclInitializer(variable.node)};
    const qsizetype before = m_accesses.size();
    const qsizetype callsBefore = m_callSites.size();
    if (clang_isExpression(initializer.kind()) != 0)
        visit(initializer, isReference(variable.type()) || isBinding ? 0 : RlabReads);
    // In C, what a static variable starts with must stay a constant.
    if (clang_Cursor_hasVarDeclGlobalStorage(variable.node) == 1) {
        m_accesses.resize(before);
        m_callSites.resize(callsBefore);
    }
}

void AccessFinder::visitName(const Cursor& name, int use)
{
    const Cursor variable = name.referenced();
    const CXCursorKind kind = variable.kind();
    if ((kind != CXCursor_VarDecl && kind != CXCursor_ParmDecl && kind != CXCursor_UnexposedDecl) ||
        variable.isInLibrary())
        return;
    if ((use & ByValue) == 0 || m_isInLambda)
        m_escaping << variable;
    add(name, use, variable);
}

void AccessFinder::visitConversion(const Cursor& conversion, const Cursor& operand, int use)
{
    const CXType type = canonicalTypeOf(conversion);
    const bool isConst = clang_isConstQualifiedType(type) != 0;
    if (clang_isConstQualifiedType(clang_getPointeeType(type)) != 0)
        use &= ~RlabChangesTarget;
    if (isRealArray(operand) && !isArray(type))
        visit(operand, use & ~(RlabChanges | RlabReads));
    else if ((isScalar(type) || isPointer(conversion)) && !isRealArray(operand))
        visit(operand, RlabReads | (use & (aboutTarget | Scanned)) | (isConst ? 0 : ByValue));
    else
        visit(operand, isConst && !isArray(type) ? RlabReads | (use & RlabChangesTarget) : use);
}

void AccessFinder::visitUnary(const Cursor& operation, const Cursor& operand, int use)
{
    switch (clang_getCursorUnaryOperatorKind(operation.node)) {
    case CXUnaryOperator_PostInc:
    case CXUnaryOperator_PostDec:
    case CXUnaryOperator_PreInc:
    case CXUnaryOperator_PreDec: return visit(operand, RlabReads | RlabAssigns | ByValue | (use & aboutTarget));
    case CXUnaryOperator_AddrOf:
        if ((use & RlabChangesTarget) == 0)
            return visit(operand, RlabAddressOnly);
        return visit(operand, (use & Scanned) != 0 && canonicalTypeOf(operand).kind != CXType_Char_S
                                  ? RlabChanges
                                  : RlabChangesAround | RlabAddressOnly);
    case CXUnaryOperator_Deref: add(operation, use); return visit(operand, RlabReads);
    default: return visit(operand, RlabReads);
    }
}

void AccessFinder::visitBinary(const Cursor& operation, const QList<Cursor>& operands, int use)
{
    const QByteArray symbol =
        takeString(clang_getBinaryOperatorKindSpelling(clang_getCursorBinaryOperatorKind(operation.node)));
    for (qsizetype index = 0; index < operands.size(); ++index) {
        // In a template, an operator may turn out to be the library's.
        int operandUse = useOfOperand(symbol, index == 0, use);
        if ((operandUse & RlabAssigns) != 0)
            operandUse |= ByValue;
        if (symbol == ",")
            operandUse = index == 0 ? RlabReads : use;
        if (symbol == ".*" || symbol == "->*")
            operandUse = (use & RlabMayWrite) != 0 ? RlabChanges | RlabChangesTarget : RlabReads;
        visit(operands[index], operandUse);
    }
}

void AccessFinder::visitItem(const Cursor& item, const Cursor& array, const Cursor& index, int use)
{
    // C++ cannot wrap a row whose size is known only at run time, so the array answers for it.
    const bool isVariableRow = hasVariableSize(item.type());
    if (!isVariableRow)
        add(item, use | RlabIndexed, {}, array);
    const bool isLent = isVariableRow && (use & RlabChangesTarget) != 0;
    visit(array, isLent ? RlabChangesTarget : useOfWhole(use) | Subscripted);
    visit(index, RlabReads);
}

bool AccessFinder::usesArrow(const Cursor& member, const Cursor& object) const
{
    return isPointer(object) || m_file.tokensBetween(object.end(), member.end()).contains("->");
}

void AccessFinder::visitMember(const Cursor& member, int use)
{
    const Cursor object = objectOf(member);
    const Cursor field = member.referenced();
    const bool isThroughPointer = clang_Cursor_isNull(object.node) != 0 || usesArrow(member, object);
    // In a template, libclang may not know yet what the member is.
    const bool isField = field.kind() == CXCursor_FieldDecl || clang_isDeclaration(field.kind()) == 0 ||
                         (field.kind() == CXCursor_VarDecl && (use & RlabMayWrite) != 0);
    const bool isText = (use & RlabPrints) != 0 && (isPointer(member) || isRealArray(member));
    const bool matters =
        isThroughPointer || ((isText || (use & RlabMayWrite) != 0) && !isReturnedRecord(object));
    if (isField && matters && clang_Cursor_isBitField(field.node) == 0)
        add(member, use);
    visit(object, isThroughPointer ? RlabReads : useOfWhole(use) | (use & RlabReads));
}

bool AccessFinder::isOwnCall(const Cursor& call, const Cursor& callee, const QByteArray& name) const
{
    const Cursor function = call.referenced();
    if (function.isFunction())
        return !function.isInLibrary() && m_functions.parameters.contains(name);
    // What is called through a variable is taken to be the program's own.
    if (clang_isDeclaration(function.kind()) != 0)
        return true;
    return m_functions.parameters.contains(name, clang_Cursor_getNumArguments(call.node)) &&
           !m_file.tokensBetween(callee.begin(), callee.end()).contains("std") &&
           (callee.kind() != CXCursor_MemberRefExpr || objectOf(callee).kind() != CXCursor_DeclRefExpr ||
            usesArrow(callee, objectOf(callee)));
}

void AccessFinder::visitCall(const Cursor& call, int use)
{
    const QList<Cursor> arguments = argumentsOf(call);
    const Cursor function = call.referenced();
    const Cursor callee = call.children().value(0).bare();
    QByteArray name = call.name();
    if (name.isEmpty() && clang_isExpression(callee.kind()) != 0)
        name = m_file.tokenBefore(callee.end());
    if (m_functions.untraced.contains(name))
        m_flags |= RlabWritesUnseen;

    if (function.kind() == CXCursor_Constructor ||
        (clang_isExpression(callee.kind()) == 0 && clang_Cursor_isNull(function.node) != 0)) {
        visitAll(arguments, use & RlabChangesTarget);
    } else if (name.startsWith("operator") && !arguments.isEmpty() &&
               !m_file.tokensBetween(call.begin(), arguments.first().begin()).contains("operator")) {
        visitOperator(call, name.mid(8), arguments, use);
    } else if (isOwnCall(call, callee, name)) {
        // In a template, a call has no type yet.
        if (call.type().kind != CXType_Void && !m_isInLambda && !m_functions.procedures.contains(name) &&
            (call.type().kind != CXType_Dependent || m_functions.parameters.contains(name)))
            m_callSites << CallSite{call, name, m_statement};
        if (callee.kind() == CXCursor_MemberRefExpr)
            visit(objectOf(callee), 0);
        else
            visit(callee, RlabReads);
        visitAll(arguments, 0);
    } else {
        visitLibraryCall(call, callee, name, arguments, use);
    }
}

void AccessFinder::visitOperator(const Cursor& call, const QByteArray& symbol, const QList<Cursor>& operands,
                                 int use)
{
    const bool isLibrarys = call.referenced().isInLibrary();
    if (symbol == "()") {
        if (isScalar(call.type()) && !m_isInLambda && operands.first().bare().kind() == CXCursor_DeclRefExpr)
            m_callSites << CallSite{call, operands.first().bare().name(), m_statement};
        visitAll(operands, 0);
    } else if (symbol == "[]" && isLibrarys) {
        visitItem(call, operands.first(), operands.last(), use);
    } else if (symbol == "[]" || (symbol == "*" && operands.size() == 1)) {
        // The program's own operator may hand out a reference, which is written only afterwards.
        if (isLibrarys || isReference(clang_getCursorResultType(call.referenced().node)))
            add(call, use);
        visitAll(operands, 0);
    } else {
        for (qsizetype index = 0; index < operands.size(); ++index)
            visit(operands[index], isLibrarys || symbol == "=" ? useOfOperand(symbol, index == 0, use) : 0);
    }
}

void AccessFinder::visitLibraryCall(const Cursor& call, const Cursor& callee, const QByteArray& name,
                                    const QList<Cursor>& arguments, int use)
{
    noteAllocation(name, arguments);
    const bool isMethod = callee.kind() == CXCursor_MemberRefExpr;
    if (returnsItem(name) && (name != "get" || !isMethod))
        add(call, use);
    if (isMethod) {
        const Cursor object = objectOf(callee);
        int objectUse = useOfObject(name, clang_CXXMethod_isConst(call.referenced().node) != 0, use);
        if (clang_Cursor_isNull(object.node) != 0 && objectUse != 0)
            m_flags |= RlabWritesUnseen;
        else if (usesArrow(callee, object))
            objectUse = RlabReads | (objectUse != 0 ? RlabChangesTarget : 0);
        // A conversion, such as that of an item of vector<bool>, reads its object.
        visit(object, call.referenced().kind() == CXCursor_ConversionFunction ? RlabReads : objectUse);
    }
    visitAll(arguments, useOfArguments(name) | (scansValues(name) ? Scanned : 0));
}

void AccessFinder::noteAllocation(const QByteArray& function, const QList<Cursor>& arguments)
{
    if ((function != "malloc" && function != "calloc") || arguments.isEmpty())
        return;
    // malloc(sizeof x) and calloc(1, sizeof x) make one value.
    const Cursor size = arguments.first().bare();
    if (size.kind() != CXCursor_UnaryExpr && m_file.tokenAt(size.begin()) != "1")
        m_flags |= RlabAllocatesArrays;
}

} // namespace rlab
