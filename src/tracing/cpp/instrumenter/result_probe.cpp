#include "tracing/cpp/instrumenter/result_probe.h"

namespace rlab {
namespace {

/// The name in `return name;` or `return (name);`, which the compiler may move from or build in place.
QByteArray soleName(QList<QByteArray> tokens, const Cursor& statement)
{
    while (tokens.size() > 2 && tokens.first() == "(" && tokens.last() == ")")
        tokens = tokens.sliced(1, tokens.size() - 2);
    bool namesVariable = false;
    statement.walk([&](const Cursor& part) {
        const CXCursorKind named = clang_getCursorKind(clang_getCursorReferenced(part.node));
        namesVariable |= part.kind() == CXCursor_DeclRefExpr &&
                         (named == CXCursor_VarDecl || named == CXCursor_ParmDecl) &&
                         part.name() == tokens.value(0);
        return true;
    });
    return tokens.size() == 1 && namesVariable ? tokens.first() : QByteArray();
}

} // namespace

ResultProbe::ResultProbe(const SourceFile& file, const Cursor& function, const Cursor& body, TypeTable& types)
    : m_file(file), m_isC(types.isC())
{
    if (function.kind() == CXCursor_LambdaExpr)
        readLambda(function, body);
    else
        readFunction(function, body, types);
}

void ResultProbe::readLambda(const Cursor& function, const Cursor& body)
{
    const QList<QByteArray> heading = m_file.tokensBetween(m_file.startOf(function), body.begin());
    const qsizetype arrow = heading.lastIndexOf("->");
    bool returnsValue = false;
    body.walk([&returnsValue](const Cursor& part) {
        returnsValue |= part.kind() == CXCursor_ReturnStmt && !part.children().isEmpty();
        return part.kind() != CXCursor_LambdaExpr;
    });
    m_type = arrow < 0 ? QByteArray() : heading.sliced(arrow + 1).join(' ');
    if (!returnsValue || m_type == "void")
        m_form = Form::Void;
    else if (arrow < 0 || m_type == "auto")
        m_form = Form::Deduced;
    else if (!m_type.contains("auto"))
        m_form = Form::Object;
}

void ResultProbe::readFunction(const Cursor& function, const Cursor& body, TypeTable& types)
{
    const CXType type = clang_getCursorResultType(function.node);
    const CXTypeKind kind = clang_getCanonicalType(type).kind;
    const QList<QByteArray> heading = m_file.tokensBetween(m_file.startOf(function), body.begin());
    const QList<QByteArray> beforeName = m_file.tokensBetween(m_file.startOf(function), function.place());
    m_type = takeString(clang_getTypeSpelling(type));
    m_typeIndex = types.indexOf(type);

    const bool isPlain = (kind >= CXType_FirstBuiltin && kind <= CXType_NullPtr) || kind == CXType_Pointer ||
                         kind == CXType_Enum || kind == CXType_LValueReference;
    if (kind == CXType_Void)
        m_form = Form::Void;
    else if (beforeName.contains("auto") && !heading.contains("->"))
        m_form =
            type.kind == CXType_Auto && !beforeName.contains("decltype") ? Form::Deduced : Form::Untouchable;
    else if (m_type.contains("(unnamed") || m_type.contains("(anonymous") || m_type.contains("(lambda") ||
             m_type.contains("auto"))
        m_form = Form::Untouchable;
    else
        m_form = m_isC || isPlain ? Form::Scalar : Form::Object;
}

QByteArray ResultProbe::declaration() const
{
    if (m_form == Form::Scalar && m_isC)
        return "typedef __typeof__(" + m_type + ") RlabResultType;";
    return m_form == Form::Scalar || m_form == Form::Object ? "using RlabResultType = " + m_type + ';'
                                                            : QByteArray();
}

std::optional<QList<SourceFile::Edit>> ResultProbe::editsFor(const Cursor& statement) const
{
    const int begin = statement.begin();
    const int end = m_file.endOfStatement(statement);
    if (m_form == Form::Void || m_form == Form::Untouchable || end == 0 || statement.children().isEmpty() ||
        m_file.plainTokenAt(begin) != "return")
        return std::nullopt;
    constexpr int keyword = 6;
    const QList<QByteArray> tokens = m_file.tokensBetween(begin + keyword, end - 1);
    const bool isBraced = tokens.value(0) == "{";

    if (m_form == Form::Scalar) {
        return {{{begin, QByteArray("{ RlabResultType rlabResult =") + (isBraced ? "" : "("), keyword},
                 {end - 1,
                  QByteArray(isBraced ? "" : ")") + "; RLAB_RECORD_RESULT(rlabResult," +
                      QByteArray::number(m_typeIndex) + "); return rlabResult; }",
                  1}}};
    }
    if (const QByteArray name = soleName(tokens, statement); !name.isEmpty())
        return {{{begin, "if (RLAB_RECORD_RESULT(" + name + ",0), 0) {} else"}}};
    if (std::ranges::any_of(tokens, [](const QByteArray& token) {
            return token == "__func__" || token.endsWith("FUNCTION__");
        }))
        return std::nullopt;
    return {{{begin, QByteArray("return rlabFrame.made([&]()") +
                         (m_form == Form::Object ? " -> RlabResultType {" : " {")},
             {end, "});"}}};
}

} // namespace rlab
