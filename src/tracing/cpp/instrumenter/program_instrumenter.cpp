#include "tracing/cpp/instrumenter/program_instrumenter.h"

#include "tracing/cpp/instrumenter/class_fields.h"
#include "tracing/cpp/instrumenter/function_instrumenter.h"

#include <QFile>
#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// "fib", "Stack::push"
QString nameOf(const Cursor& function)
{
    const Cursor owner = function.semanticParent();
    QByteArray name = function.name();
    if (!name.startsWith("operator"))
        name = name.split('<').first();
    return QString::fromUtf8(
        owner.isClass() && clang_Cursor_isAnonymous(owner.node) == 0 ? owner.name() + "::" + name : name);
}

/// Returns the lambda, if it is the variable's whole initializer.
std::optional<Cursor> lambdaIn(const Cursor& variable)
{
    Cursor part{clang_Cursor_getVarDeclInitializer(variable.node)};
    while (clang_Cursor_isNull(part.node) == 0 && part.kind() != CXCursor_LambdaExpr &&
           part.children().size() == 1)
        part = part.children().first();
    return part.kind() == CXCursor_LambdaExpr && part.end() == variable.end() ? std::optional(part)
                                                                              : std::nullopt;
}

/// Whether the macro turns an argument into a string, or asks for its declared type.
bool quotesArguments(const Cursor& use)
{
    const Cursor macro = use.referenced();
    CXTranslationUnit unit = clang_Cursor_getTranslationUnit(use.node);
    CXToken* tokens = nullptr;
    unsigned count = 0;
    if (clang_Cursor_isMacroFunctionLike(macro.node) != 0)
        clang_tokenize(unit, clang_getCursorExtent(macro.node), &tokens, &count);
    const bool quotes = std::any_of(tokens, tokens + count, [unit](const CXToken& token) {
        return QByteArrayList{"#", "##", "decltype"}.contains(takeString(clang_getTokenSpelling(unit, token)));
    });
    clang_disposeTokens(unit, tokens, count);
    return quotes;
}

} // namespace

void ProgramInstrumenter::read(const QString& path, const QStringList& flags, const QString& precompiled,
                               bool isC)
{
    const TranslationUnit unit(TranslationUnit::Kind::Source, path, flags, precompiled);
    if (!unit.get())
        return;
    addFiles(unit);
    m_errors = unit.errors();
    m_lacksOwnHeaders = m_lacksOwnHeaders || unit.lacksOwnHeaders();

    const QList<Cursor> all = Cursor{clang_getTranslationUnitCursor(unit.get())}.children();
    for (const Cursor& cursor : all) {
        if (File* file = fileOf(cursor.file()); file && cursor.kind() == CXCursor_MacroExpansion)
            file->source.noteMacro(cursor.begin(), cursor.end(), quotesArguments(cursor));
    }
    m_types.setLanguage(isC);
    m_own.parameters.clear();
    m_own.namedLambdas.clear();
    // A function may be called before it is defined.
    for (const auto pass : {&ProgramInstrumenter::noteFunction, &ProgramInstrumenter::visit}) {
        for (const Cursor& cursor : all) {
            if (cursor.isInLibrary() || clang_isPreprocessing(cursor.kind()) != 0)
                continue;
            (this->*pass)(cursor);
            cursor.walk([&](const Cursor& part) {
                (this->*pass)(part);
                return true;
            });
        }
    }
    if (File* source = fileOf(clang_getFile(unit.get(), QFile::encodeName(path).constData())))
        probeGlobals(*source);
}

void ProgramInstrumenter::addFiles(const TranslationUnit& source)
{
    CXTranslationUnit unit = source.get();
    QList<CXFile> included;
    clang_getInclusions(
        unit,
        [](CXFile file, CXSourceLocation*, unsigned, CXClientData list) {
            *static_cast<QList<CXFile>*>(list) << file;
        },
        &included);
    m_newFiles.clear();
    for (CXFile file : std::as_const(included)) {
        if (clang_Location_isInSystemHeader(clang_getLocationForOffset(unit, file, 0)) != 0)
            continue;
        const QString path =
            QFileInfo(QFile::decodeName(takeString(clang_getFileName(file)))).absoluteFilePath();
        if (std::ranges::any_of(m_files, [&path](const auto& known) { return known->path == path; }))
            continue;
        // In the listing, each later file follows an empty line and a line with its name.
        int firstLine = 1;
        for (const auto& known : m_files)
            firstLine += known->source.lineCount() + 2;
        auto added = std::make_unique<File>(File{path, {unit, file, source.bytesOf(file), firstLine}});
        if (firstLine - 1 + added->source.lineCount() <= m_maxLines)
            m_newFiles.insert(file, m_files.emplace_back(std::move(added)).get());
    }
}

ProgramInstrumenter::File* ProgramInstrumenter::fileOf(CXFile file) const
{
    return m_newFiles.value(file);
}

void ProgramInstrumenter::noteFunction(const Cursor& cursor)
{
    if (cursor.isFunction() && clang_isCursorDefinition(cursor.node) != 0) {
        const QList<Cursor> parts = cursor.children();
        m_own.parameters.insert(cursor.name(),
                                static_cast<int>(std::ranges::count(parts, CXCursor_ParmDecl, &Cursor::kind)));
        if (clang_getCursorResultType(cursor.node).kind == CXType_Void)
            m_own.procedures << cursor.name();
    } else if (const std::optional<Cursor> lambda =
                   cursor.kind() == CXCursor_VarDecl ? lambdaIn(cursor) : std::nullopt) {
        m_own.namedLambdas << *lambda;
    }
}

void ProgramInstrumenter::visit(const Cursor& cursor)
{
    const CXCursorKind kind = cursor.kind();
    File* file = clang_isDeclaration(kind) != 0 ? fileOf(cursor.file()) : nullptr;
    if (!file)
        return;
    if (cursor.isFunction()) {
        probeFunction(*file, cursor, nameOf(cursor));
    } else if (cursor.isClass() && !m_types.isC()) {
        probeClass(*file, cursor);
    } else if (kind == CXCursor_EnumDecl) {
        m_types.addEnum(cursor);
    } else if (const std::optional<Cursor> lambda =
                   kind == CXCursor_VarDecl ? lambdaIn(cursor) : std::nullopt) {
        probeFunction(*file, *lambda, QString::fromUtf8(cursor.name()));
    } else if (kind == CXCursor_VarDecl) {
        noteGlobal(cursor);
    }
}

/// A class's static variable that cannot be named from outside is left to its member functions.
void ProgramInstrumenter::noteGlobal(const Cursor& variable)
{
    if (clang_Cursor_hasVarDeclGlobalStorage(variable.node) != 1 || isReference(variable.type()) ||
        clang_Type_getSizeOf(variable.type()) <= 0 || clang_isInvalidDeclaration(variable.node) != 0 ||
        (clang_isCursorDefinition(variable.node) == 0 &&
         (!m_types.isC() || clang_Cursor_hasVarDeclExternalStorage(variable.node) == 1)))
        return;
    for (Cursor part = variable; part.kind() != CXCursor_TranslationUnit; part = part.semanticParent()) {
        const CXCursorKind outer = part.semanticParent().kind();
        const bool isPublic = (outer == CXCursor_StructDecl || outer == CXCursor_ClassDecl) &&
                              clang_getCXXAccessSpecifier(part.node) == CX_CXXPublic;
        if (!isPublic && outer != CXCursor_TranslationUnit && outer != CXCursor_Namespace &&
            outer != CXCursor_LinkageSpec)
            return;
    }
    m_globals += globalCode(m_types, variable, (m_types.isC() ? "" : "::") + qualifiedName(variable)) + ';';
}

/// The code stands after the source's last line, where all of its globals are known.
void ProgramInstrumenter::probeGlobals(File& source)
{
    const QByteArray code = std::exchange(m_globals, {});
    const QString key = source.path + u":globals"_s;
    if (code.isEmpty() || m_leftOut.contains(key))
        return;
    source.source.add(
        {{static_cast<int>(source.source.bytes().size()),
          "\n\n__attribute__((__constructor__(102))) static void rlabGlobals(void) {" + code + '}'}});
    m_parts << QJsonObject{{u"key"_s, key},
                           {u"path"_s, source.path},
                           {u"firstLine"_s, source.source.lineCount() + 1},
                           {u"lastLine"_s, std::numeric_limits<int>::max()},
                           {u"isProbed"_s, true}};
}

std::optional<QJsonObject> ProgramInstrumenter::newPart(const File& file, const Cursor& cursor)
{
    const QString key =
        u"%1:%2:%3"_s.arg(file.path, QString::number(cursor.place()), QString::fromUtf8(cursor.name()));
    if (m_seenKeys.contains(key))
        return std::nullopt;
    m_seenKeys << key;
    return QJsonObject{{u"key"_s, key},
                       {u"path"_s, file.path},
                       {u"firstLine"_s, file.source.ownLineAt(file.source.startOf(cursor))},
                       {u"lastLine"_s, file.source.ownLineAt(cursor.end())}};
}

void ProgramInstrumenter::probeFunction(File& file, const Cursor& function, const QString& name)
{
    const Cursor body = function.children().value(function.children().size() - 1);
    if ((body.kind() != CXCursor_CompoundStmt && body.kind() != CXCursor_CXXTryStmt) ||
        clang_CXXMethod_isDefaulted(function.node) != 0 ||
        file.source.tokensBetween(file.source.startOf(function), function.place()).contains("consteval"))
        return;
    std::optional<QJsonObject> part = newPart(file, function);
    if (!part)
        return;

    // Where libclang has not understood something, its tree has gaps.
    const auto misread = std::ranges::find_if(m_errors, [&](const TranslationUnit::Error& error) {
        return fileOf(error.file) == &file && error.offset >= file.source.startOf(function) &&
               error.offset < function.end();
    });
    part->insert(u"name"_s, name);
    const qsizetype failures = m_leftOut.count(part->value(u"key").toString());
    std::optional<UntracedFunction::Cause> obstacle;
    if (misread != m_errors.end()) {
        obstacle = UntracedFunction::Cause::NotUnderstood;
        part->insert(u"detail"_s, QString::fromUtf8(misread->message));
    } else if (failures > 1) {
        obstacle = UntracedFunction::Cause::ProbesRejected;
    } else {
        const FunctionInstrumenter instrumenter({file.source, m_types, m_own}, function, body,
                                                static_cast<int>(m_functions.size()), failures == 0);
        obstacle = instrumenter.obstacle();
        if (!obstacle) {
            file.source.add(instrumenter.edits());
            QJsonObject description = instrumenter.description();
            description.insert(u"name"_s, name);
            m_functions << description;
        }
    }
    part->insert(u"isProbed"_s, !obstacle);
    if (obstacle) {
        part->insert(u"cause"_s, static_cast<int>(*obstacle));
        m_untraced << (function.kind() == CXCursor_LambdaExpr ? "operator()" : function.name());
    }
    m_parts << *part;
}

void ProgramInstrumenter::probeClass(File& file, const Cursor& type)
{
    if (clang_isCursorDefinition(type.node) == 0 || clang_Cursor_isAnonymousRecordDecl(type.node) != 0 ||
        file.source.plainTokenAt(type.end() - 1) != "}")
        return;
    if (std::optional<QJsonObject> part = newPart(file, type);
        part && !m_leftOut.contains(part->value(u"key").toString())) {
        file.source.add({{type.end() - 1, fieldListCode(file.source, type)}});
        part->insert(u"isProbed"_s, true);
        m_parts << *part;
    }
}

QJsonObject ProgramInstrumenter::result() const
{
    QJsonArray files;
    for (const auto& file : m_files) {
        files << QJsonObject{{u"path"_s, file->path},
                             {u"text"_s, QString::fromLatin1(file->source.bytes().toBase64())},
                             {u"probed"_s, QString::fromLatin1(file->source.edited().toBase64())}};
    }
    return {{u"files"_s, files},           {u"functions"_s, m_functions},
            {u"parts"_s, m_parts},         {u"types"_s, QString::fromUtf8(m_types.definition())},
            {u"enums"_s, m_types.enums()}, {u"lacksOwnHeaders"_s, m_lacksOwnHeaders}};
}

} // namespace rlab
