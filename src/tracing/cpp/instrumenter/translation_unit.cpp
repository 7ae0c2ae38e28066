#include "tracing/cpp/instrumenter/translation_unit.h"

#include "tracing/cpp/instrumenter/cursor.h"
#include "tracing/cpp/instrumenter/libclang_path.h"

#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

QByteArray nameOfFile(CXFile file)
{
    return takeString(clang_getFileName(file));
}

/// libclang seldom finds its own headers, such as stddef.h, without being told.
QStringList resourceFolderFlags()
{
    static const QRegularExpression number(uR"(version (\d+))"_s);
    const QString version = number.match(QString::fromUtf8(takeString(clang_getClangVersion()))).captured(1);
    const QDir library = QFileInfo(QFileInfo(libclangPath()).canonicalFilePath()).dir();
    for (const QString& place : {u"clang/"_s, u"../clang/"_s, u"../lib/clang/"_s}) {
        if (library.exists(place + version + u"/include"_s))
            return {u"-resource-dir"_s, library.filePath(place + version)};
    }
    return {};
}

bool hasFatalError(CXTranslationUnit unit)
{
    bool found = false;
    for (unsigned index = 0; index < clang_getNumDiagnostics(unit); ++index) {
        CXDiagnostic diagnostic = clang_getDiagnostic(unit, index);
        found = found || clang_getDiagnosticSeverity(diagnostic) == CXDiagnostic_Fatal;
        clang_disposeDiagnostic(diagnostic);
    }
    return found;
}

bool anySays(const QList<TranslationUnit::Error>& errors, const char* words)
{
    return std::ranges::any_of(errors, [words](const auto& error) { return error.message.contains(words); });
}

} // namespace

TranslationUnit::TranslationUnit(Kind kind, const QString& path, const QStringList& flags,
                                 const QString& precompiled)
    : m_kind(kind), m_precompiled(QFile::encodeName(precompiled))
{
    for (const QString& flag : flags + resourceFolderFlags())
        m_flags << flag.toUtf8();
    const QByteArray name = QFile::encodeName(path);
    m_unit = parse(name, {});
    if (!m_unit && !std::exchange(m_precompiled, {}).isEmpty())
        m_unit = parse(name, {});

    // GCC accepts `auto` parameters and other parts of C++20 in C++17 too.
    if (const qsizetype older = errors().size(), standard = m_flags.indexOf("-std=gnu++17");
        standard >= 0 && (anySays(errors(), "'auto' not allowed") || anySays(errors(), "C++20"))) {
        m_precompiled.clear();
        m_flags[standard] = "-std=gnu++20";
        Unit first = std::exchange(m_unit, parse(name, {}));
        if (errors().size() >= older) {
            m_unit = std::move(first);
            m_flags[standard] = "-std=gnu++17";
        }
    }
    // One such array may hide the error of another.
    while (hideInitialisersOfVariableArrays())
        m_unit = parse(name, m_substitutes);
}

TranslationUnit::Unit TranslationUnit::parse(const QByteArray& path,
                                             const QMap<QByteArray, QByteArray>& substitutes) const
{
    QList<const char*> arguments;
    for (const QByteArray& flag : m_flags)
        arguments << flag.constData();
    if (!m_precompiled.isEmpty())
        arguments << "-include-pch" << m_precompiled.constData();
    const int count = static_cast<int>(arguments.size());
    QList<CXUnsavedFile> files;
    for (auto file = substitutes.begin(); file != substitutes.end(); ++file)
        files << CXUnsavedFile{file.key().constData(), file->constData(),
                               static_cast<unsigned long>(file->size())};
    unsigned options = CXTranslationUnit_DetailedPreprocessingRecord | CXTranslationUnit_KeepGoing;
    if (m_kind == Kind::Header)
        options |= CXTranslationUnit_Incomplete | CXTranslationUnit_ForSerialization;

    // Indexing parses too, and skips the bodies of the library's functions, which take a third of the time. But
    // it frees substitutes twice, and does not keep going after a missing header.
    if (m_kind == Kind::Source && files.isEmpty()) {
        // In a session of its own, it skips none of the program's.
        CXIndexAction session = clang_IndexAction_create(m_index.get());
        IndexerCallbacks none{};
        CXTranslationUnit indexed = nullptr;
        clang_indexSourceFile(session, nullptr, &none, sizeof none, CXIndexOpt_SkipParsedBodiesInSession,
                              path.constData(), arguments.constData(), count, nullptr, 0, &indexed, options);
        clang_IndexAction_dispose(session);
        if (Unit unit(indexed, clang_disposeTranslationUnit); unit && !hasFatalError(indexed))
            return unit;
    }
    return {clang_parseTranslationUnit(m_index.get(), path.constData(), arguments.constData(), count,
                                       files.data(), static_cast<unsigned>(files.size()), options),
            clang_disposeTranslationUnit};
}

bool TranslationUnit::save(const QString& path) const
{
    return m_unit && errors().isEmpty() &&
           clang_saveTranslationUnit(get(), QFile::encodeName(path).constData(), CXSaveTranslationUnit_None) ==
               CXSaveError_None;
}

QList<TranslationUnit::Error> TranslationUnit::errors() const
{
    QList<Error> errors;
    for (unsigned index = 0; m_unit && index < clang_getNumDiagnostics(get()); ++index) {
        CXDiagnostic diagnostic = clang_getDiagnostic(get(), index);
        if (clang_getDiagnosticSeverity(diagnostic) >= CXDiagnostic_Error) {
            Error error{nullptr, 0, takeString(clang_getDiagnosticSpelling(diagnostic))};
            error.offset = offsetOf(clang_getDiagnosticLocation(diagnostic), &error.file);
            errors << error;
        }
        clang_disposeDiagnostic(diagnostic);
    }
    return errors;
}

/// GCC accepts the initializer in `int table[n] = {0};`, and libclang does not.
bool TranslationUnit::hideInitialisersOfVariableArrays()
{
    static const QRegularExpression initialiser(
        QStringLiteral(R"re(\](\s*=?\s*(?:"(?:[^"\\]|\\.)*"|(\{(?:[^{}]++|(?2))*\}))))re"));
    bool foundAny = false;
    for (const Error& error : errors()) {
        if (!error.message.startsWith("variable-sized object may not be initialized"))
            continue;
        const QByteArray name = nameOfFile(error.file);
        m_originals.insert(name, bytesOf(error.file));
        QByteArray text = m_substitutes.value(name, m_originals[name]);
        // The error points at the array's name or its size. Where a macro hides the rest, nothing can be done.
        const QRegularExpressionMatch match = initialiser.match(QString::fromLatin1(text), error.offset);
        if (!match.hasMatch() || text.mid(error.offset, match.capturedStart() - error.offset).contains(';'))
            continue;
        const auto isInLine = [](char byte) { return byte != '\n' && byte != '\r'; };
        std::replace_if(text.begin() + match.capturedStart(1), text.begin() + match.capturedEnd(1), isInLine,
                        ' ');
        m_substitutes.insert(name, text);
        foundAny = true;
    }
    return foundAny;
}

QByteArray TranslationUnit::bytesOf(CXFile file) const
{
    std::size_t size = 0;
    const char* contents = clang_getFileContents(get(), file, &size);
    return m_originals.value(nameOfFile(file), QByteArray(contents, static_cast<qsizetype>(size)));
}

bool TranslationUnit::lacksOwnHeaders() const
{
    if (!anySays(errors(), "file not found"))
        return false;
    const Unit trial = parse("trial.c", {{"trial.c", "#include <stddef.h>\n"}});
    return trial && clang_getNumDiagnostics(trial.get()) > 0;
}

} // namespace rlab
