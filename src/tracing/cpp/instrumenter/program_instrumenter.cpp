#include "tracing/cpp/instrumenter/program_instrumenter.h"

#include "tracing/cpp/instrumenter/c_layout.h"
#include "tracing/cpp/instrumenter/function_instrumenter.h"

#include <QFile>
#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

bool isFunction(CXCursorKind kind)
{
    return kind == CXCursor_FunctionDecl || kind == CXCursor_CXXMethod || kind == CXCursor_Constructor ||
           kind == CXCursor_Destructor || kind == CXCursor_ConversionFunction ||
           kind == CXCursor_FunctionTemplate;
}

bool isClass(CXCursorKind kind)
{
    return kind == CXCursor_StructDecl || kind == CXCursor_ClassDecl || kind == CXCursor_ClassTemplate ||
           kind == CXCursor_ClassTemplatePartialSpecialization;
}

/// "fib", "Stack::push"
QString nameOf(const Cursor& function)
{
    const Cursor owner{clang_getCursorSemanticParent(function.node)};
    QByteArray name = function.name();
    if (!name.startsWith("operator"))
        name = name.split('<').first();
    return QString::fromUtf8(
        isClass(owner.kind()) && clang_Cursor_isAnonymous(owner.node) == 0 ? owner.name() + "::" + name : name);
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

} // namespace

void ProgramInstrumenter::read(const QString& path, const QStringList& flags, bool isC)
{
    const TranslationUnit unit(path, flags);
    if (!unit.get())
        return;
    addFiles(unit);
    m_errors = unit.errors();
    m_lacksOwnHeaders = m_lacksOwnHeaders || unit.lacksOwnHeaders();

    const QList<Cursor> all = Cursor{clang_getTranslationUnitCursor(unit.get())}.children();
    for (const Cursor& cursor : all) {
        if (File* file = fileOf(cursor.file()); file && cursor.kind() == CXCursor_MacroExpansion)
            file->source.noteMacro(cursor.begin(), cursor.end());
    }
    for (const Cursor& cursor : all) {
        if (!fileOf(cursor.file()))
            continue;
        visit(cursor, isC);
        cursor.walk([&](const Cursor& part) {
            visit(part, isC);
            return true;
        });
    }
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

void ProgramInstrumenter::visit(const Cursor& cursor, bool isC)
{
    const CXCursorKind kind = cursor.kind();
    File* file =
        isFunction(kind) || isClass(kind) || kind == CXCursor_VarDecl ? fileOf(cursor.file()) : nullptr;
    if (!file)
        return;
    if (isFunction(kind))
        probeFunction(*file, cursor, nameOf(cursor), isC);
    else if (isClass(kind) && !isC)
        probeClass(*file, cursor);
    else if (const std::optional<Cursor> lambda = kind == CXCursor_VarDecl ? lambdaIn(cursor) : std::nullopt)
        probeFunction(*file, *lambda, QString::fromUtf8(cursor.name()), isC);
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

void ProgramInstrumenter::probeFunction(File& file, const Cursor& function, const QString& name, bool isC)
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
    std::optional<UntracedFunction::Cause> obstacle;
    if (misread != m_errors.end()) {
        obstacle = UntracedFunction::Cause::NotUnderstood;
        part->insert(u"detail"_s, QString::fromUtf8(misread->message));
    } else if (m_leftOut.contains(part->value(u"key").toString())) {
        obstacle = UntracedFunction::Cause::ProbesRejected;
    } else {
        const FunctionInstrumenter instrumenter(file.source, function, body, isC,
                                                static_cast<int>(m_functions.size()));
        obstacle = instrumenter.obstacle();
        if (!obstacle) {
            file.source.add(instrumenter.edits());
            QJsonObject description = instrumenter.description();
            description.insert(u"name"_s, name);
            m_functions << description;
        }
    }
    part->insert(u"isProbed"_s, !obstacle);
    if (obstacle)
        part->insert(u"cause"_s, static_cast<int>(*obstacle));
    m_parts << *part;
}

/// Gives the class a member that lists its bases and its fields, which may be private.
void ProgramInstrumenter::probeClass(File& file, const Cursor& type)
{
    constexpr int maxFields = 16;
    QByteArrayList fields;
    for (const Cursor& field : type.children()) {
        if (field.kind() == CXCursor_CXXBaseSpecifier)
            fields << "static_cast<const " + takeString(clang_getTypeSpelling(field.type())) + "&>(*this)";
        const bool isOpenEnded = clang_getCanonicalType(field.type()).kind == CXType_IncompleteArray;
        if (field.kind() == CXCursor_FieldDecl && !field.name().isEmpty() && !isOpenEnded &&
            fields.size() < maxFields)
            fields << field.name();
    }
    if (fields.isEmpty() || clang_Cursor_isAnonymousRecordDecl(type.node) != 0 ||
        file.source.plainTokenAt(type.end() - 1) != "}")
        return;
    if (std::optional<QJsonObject> part = newPart(file, type);
        part && !m_leftOut.contains(part->value(u"key").toString())) {
        file.source.add({{type.end() - 1, "RLAB_FIELDS(" + fields.join(',') + ')'}});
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
    return {{u"files"_s, files},
            {u"functions"_s, m_functions},
            {u"parts"_s, m_parts},
            {u"lacksOwnHeaders"_s, m_lacksOwnHeaders}};
}

} // namespace rlab
