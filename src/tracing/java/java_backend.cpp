#include "tracing/java/java_backend.h"

#include "core/file_system.h"
#include "core/input_error.h"
#include "core/tool_search.h"
#include "tracing/format/run_limits.h"
#include "tracing/prepared_program.h"
#include "tracing/process/temporary_files.h"
#include "tracing/source_files.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QUrl>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

[[noreturn]] void throwNoJdk(const QString& problem)
{
    throw EnvironmentError(problem + u' ' +
                           JavaBackend::tr("Get a JDK, version 17 or later, from adoptium.net. %1 The variable "
                                           "JAVA_HOME chooses among several. The examples play without it.")
                               .arg(installAdvice(Tool::Jdk)));
}

QString findJava()
{
    QString java = findUsualJava();
    if (java.isEmpty())
        throwNoJdk(JavaBackend::tr("Java was not found."));
    return java;
}

/// On Windows, Java's launcher loses most characters of an argument that are not ASCII, and expands wildcards.
QString percentEncoded(const QString& text)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(text, "/"));
}

class PreparedJavaProgram final : public PreparedProgram {
public:
    PreparedJavaProgram(ProgramTrace sources, const std::stop_token& stop)
        : PreparedProgram(std::move(sources), u":/java"_s)
    {
        const QStringList companions = JavaBackend().companionsOf(m_program);
        m_program.files = readSources(m_program.sourcePaths + companions, m_program.copies).files;
        m_program.headerPaths = companions;

        // Latin-1 lets the bytes of any other encoding pass through, as they do in C.
        const bool isUtf8 =
            std::ranges::all_of(m_program.files, &QByteArray::isEmpty, &SourceText::foreignBytes);
        const QString encoding = isUtf8 ? u"UTF-8"_s : u"ISO-8859-1"_s;
        const QString jar = m_folder.filePath(u"rlab.jar"_s);
        const QString classes = m_folder.filePath(u"classes"_s);
        const QStringList java{narrowPath(findJava()), u"-XX:+UseSerialGC"_s, u"-XX:-UsePerfData"_s,
                               u"-Dfile.encoding="_s + encoding, u"-Dstderr.encoding="_s + encoding};

        QStringList helper =
            java + QStringList{
                       u"-XX:TieredStopAtLevel=1"_s, u"-Xss64m"_s, u"-Duser.language=en"_s,       u"-cp"_s, jar,
                       u"rlab.instrumenter.Main"_s,  classes,      percentEncoded(m_program.call)};
        const Listing listing = m_program.listing();
        const QStringList paths = m_program.sourcePaths + companions;
        for (qsizetype index = 0; index < paths.size(); ++index)
            helper << QString::number(listing.files[index].firstLine)
                   << QUrl::fromLocalFile(QFileInfo(m_program.pathToRead(paths[index])).absoluteFilePath())
                          .toString(QUrl::FullyEncoded);
        const QJsonObject report = runHelper(helper, stop);
        if (report.contains(u"lacksCompiler"))
            throwNoJdk(JavaBackend::tr("%1 can run Java but not compile it: it is a JRE, and not a JDK.")
                           .arg(java.first()));
        if (report.isEmpty())
            throwNoJdk(
                JavaBackend::tr("%1 is too old, or does not work (%2).")
                    .arg(java.first(), QString::fromUtf8(m_program.errors).trimmed().section(u'\n', 0, 0)));

        const QString mainClass = report[u"mainClass"].toString();
        if (report.contains(u"hasErrors"))
            m_program.ending = ProgramTrace::Ending::NotCompiled;
        else if (mainClass.isEmpty() && (!m_program.call.isEmpty() || !JavaBackend().lacksEntry(m_program)))
            throw InputError(m_program.call.isEmpty()
                                 ? JavaBackend::tr("The program has no method main.")
                                 : JavaBackend::tr("%1 is not a call of one of the program's methods.")
                                       .arg(quoted(m_program.call)));
        takeFunctions(report, UntracedFunction::Cause::ProbesRejected);
        m_command = java + QStringList{u"-Xss256m"_s, u"-Xmx%1m"_s.arg(RunLimits::maxMemoryMiB * 3 / 4),
                                       u"-cp"_s, classes + QDir::listSeparator() + jar, mainClass};
    }
};

/// The folder that the packages start in.
QDir sourceRootOf(const QString& path, const QString& package)
{
    const QString folder = QFileInfo(path).absolutePath();
    const QString tail = u'/' + QString(package).replace(u'.', u'/');
    return !package.isEmpty() && folder.endsWith(tail) ? folder.chopped(tail.size()) : folder;
}

/// The files that may declare the classes which `code` names.
QStringList filesNamedIn(const QString& code, const QString& path)
{
    static const QRegularExpression package(uR"(\bpackage\s+([\w.]+))"_s);
    static const QRegularExpression import(uR"(\bimport\s+(?:static\s+)?([a-z_][\w.]*?)\.[A-Z*])"_s);
    static const QRegularExpression name(uR"(\b[A-Z]\w*)"_s, QRegularExpression::UseUnicodePropertiesOption);
    const QDir root = sourceRootOf(path, package.match(code).captured(1));
    QList<QDir> folders{QFileInfo(path).absoluteDir()};
    for (const QRegularExpressionMatch& match : import.globalMatch(code))
        folders << QDir(root.filePath(match.captured(1).replace(u'.', u'/')));
    QStringList names;
    for (const QRegularExpressionMatch& match : name.globalMatch(code))
        names << match.captured() + u".java"_s;
    names.removeDuplicates();

    QStringList files;
    for (const QDir& folder : std::as_const(folders)) {
        for (const QString& file : std::as_const(names)) {
            if (folder.exists(file))
                files << folder.filePath(file);
        }
    }
    return files;
}

} // namespace

QStringList JavaBackend::companionsOf(const ProgramTrace& program) const
{
    static const QRegularExpression words(uR"re("(?:[^"\\\n]|\\.)*+"|//.*|/\*[\s\S]*?\*/)re"_s);
    static const QRegularExpression declaration(uR"(\b(?:class|interface|enum|record)\s+(\w+))"_s);
    QStringList paths = program.sourcePaths;
    // A folder of exercises often has several classes of one name, and the program's own counts.
    QSet<QString> declared;
    QStringList codes;
    const auto add = [&](const QString& path) {
        codes << readSources({path}, program.copies).sourceText().remove(words);
        declared << QFileInfo(path).completeBaseName();
        for (const QRegularExpressionMatch& match : declaration.globalMatch(codes.last()))
            declared << match.captured(1);
    };
    std::ranges::for_each(paths, add);
    for (qsizetype index = 0; index < paths.size(); ++index) {
        for (const QString& path : filesNamedIn(codes[index], paths[index])) {
            if (!declared.contains(QFileInfo(path).completeBaseName())) {
                paths << path;
                add(path);
            }
        }
    }
    return paths.mid(program.sourcePaths.size());
}

bool JavaBackend::readsInput(const ProgramTrace& program) const
{
    static const QRegularExpression reading(uR"(\bSystem\s*\.\s*in\b|\bIO\.readln\b)"_s);
    return program.sourceText().contains(reading);
}

bool JavaBackend::lacksEntry(const ProgramTrace& program) const
{
    static const QRegularExpression entry(uR"(\bvoid\s+main\s*\()"_s);
    return !program.sourceText().contains(entry);
}

QString JavaBackend::uncaughtException(const ProgramTrace& program) const
{
    static const QRegularExpression report(uR"(Exception in thread "[^"]*" (?:java\.\w+\.)?(.*))"_s);
    return report.match(QString::fromUtf8(program.errors.right(1 << 20))).captured(1).trimmed();
}

std::unique_ptr<BuiltProgram> JavaBackend::build(ProgramTrace sources, const std::stop_token& stop) const
{
    return std::make_unique<PreparedJavaProgram>(std::move(sources), stop);
}

PlainBuild JavaBackend::buildPlain(const PlainBuildRequest& request) const
{
    const QString path = narrowPath(QFileInfo(findJava()).canonicalFilePath());
    const bool isUtf8 =
        std::ranges::all_of(request.program.files, &QByteArray::isEmpty, &SourceText::foreignBytes);
    const QString encoding = isUtf8 ? u"UTF-8"_s : u"ISO-8859-1"_s;
    // These sizes keep it within the sandbox's addresses.
    const QStringList java =
        QStringList{path} +
        u"-XX:+UseSerialGC -XX:-UsePerfData -XX:TieredStopAtLevel=1 -XX:ActiveProcessorCount=2 -Xmx768m "
        "-XX:CompressedClassSpaceSize=64m -XX:ReservedCodeCacheSize=64m -Xss16m -Duser.language=en "
        "-Dfile.encoding=%1 -Dstdout.encoding=%1 -cp"_s.arg(encoding)
            .split(u' ');
    const QString classes = request.built.filePath(u"classes"_s);
    copyToTemporary(u":/java"_s, request.built.path());
    PlainBuild build{
        {java + QStringList{request.built.filePath(u"rlab.jar"_s), u"rlab.instrumenter.PlainBuild"_s, classes},
         {{u"JAVA_HOME"_s, QFileInfo(QFileInfo(path).path()).path()}},
         Sandbox::foldersOfTool(path)}};
    build.sources = request.program.sourcePaths;
    for (const QString& source : std::as_const(build.sources))
        build.job.command << percentEncoded(request.files.relativeFilePath(source));

    QByteArray output;
    const std::optional<QByteArray> errors = request.compile(build.job, &output);
    const QJsonObject report = QJsonDocument::fromJson(output).object();
    if (report.contains(u"lacksCompiler"))
        throwNoJdk(tr("%1 can run Java but not compile it: it is a JRE, and not a JDK.").arg(path));
    const QString mainClass = report[u"mainClass"].toString();
    build.job.command = mainClass.isEmpty() ? QStringList() : java + QStringList{classes, mainClass};
    build.errors =
        errors.value_or(mainClass.isEmpty() ? tr("The program has no method main.").toUtf8() : QByteArray());
    build.isRecursive = report[u"isRecursive"].toBool();
    return build;
}

QList<Diagnostic> JavaBackend::diagnosticsOf(const ProgramTrace& program) const
{
    // The line that a message quotes, and the one with its caret, come between its two halves.
    static const QRegularExpression error(
        uR"(^(.+?):(\d{1,9}): error: (.*)(?:\n.*\n *\^\n +(?:symbol:)?(.*))?)"_s,
        QRegularExpression::MultilineOption);
    constexpr int maxErrors = 20;
    const Listing listing = program.listing();
    const QString errors = QString::fromUtf8(program.errors.left(1 << 18));
    QList<Diagnostic> diagnostics;
    for (const QRegularExpressionMatch& match : error.globalMatch(errors)) {
        const QString detail = match.captured(4).simplified();
        diagnostics << Diagnostic{
            Diagnostic::listingLineOf(listing, match.captured(1), match.captured(2).toInt()),
            match.captured(3).trimmed() + (detail.isEmpty() ? QString() : u": "_s + detail)};
    }
    return diagnostics.isEmpty() ? QList<Diagnostic>{{0, errors.section(u'\n', 0, 0)}}
                                 : diagnostics.mid(0, maxErrors);
}

} // namespace rlab
