#include "tracing/cpp/cpp_builder.h"

#include "core/file_system.h"
#include "core/input_error.h"
#include "core/logging.h"
#include "core/tool_search.h"
#include "tracing/cpp/compiler_setup.h"
#include "tracing/process/temporary_files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

QByteArray asLiteral(const QString& path)
{
    return '"' + QFile::encodeName(path).replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n") + '"';
}

/// A drive's letter becomes a folder.
QString withoutDrive(QString path)
{
    return path.indexOf(u':') == 1 && !path.startsWith(u'/') ? path.remove(1, 1) : path;
}

QByteArray bytesIn(const QJsonValue& base64)
{
    return QByteArray::fromBase64(base64.toString().toLatin1());
}

} // namespace

CppBuilder::CppBuilder(ProgramTrace& program, const Toolchain& tools, const QDir& folder, std::stop_token stop)
    : m_program(program),
      m_tools(tools),
      m_folder(folder),
      m_stop(std::move(stop)),
      m_environment(tools.environmentIn(folder))
{
}

void CppBuilder::useCopies()
{
    for (const QString& original : m_program.copies.keys())
        m_extraFlags << u"-iquote"_s << narrowPath(QFileInfo(original).absolutePath());
    for (QString& path : m_program.sourcePaths)
        path = m_program.pathToRead(path);
}

void CppBuilder::addMain()
{
    const QFileInfo original(m_program.sourcePaths.first());
    const QByteArray text = m_program.files.first().bytes();
    m_program.sourcePaths.first() = m_folder.filePath(u"call/"_s + original.fileName());
    writeTemporary(m_program.sourcePaths.first(),
                   text + "\nint main() {\n  " + m_program.call.toUtf8() + ";\n}\n");
    m_extraFlags << u"-iquote"_s << narrowPath(original.absolutePath());
}

QString CppBuilder::build()
{
    copyToTemporary(u":/runtime"_s, m_folder.path());
    m_extraFlags << CompilerHabits(m_program).writeHeaders(m_folder.filePath(u"habits"_s));
    if (const LeadingHeaders headers(m_program, m_tools); headers.arePrecompiled())
        m_precompiled.emplace(headers);
    probe();

    // An attempt with precompiled headers leaves no probe out, and so does not count.
    const int lastAttempt = m_precompiled ? 9 : 8;
    for (int attempt = 1; const Errors errors = compile(writeProbedCopies(), true); ++attempt) {
        const bool usedPrecompiled = m_precompiled.has_value();
        m_precompiled.reset();
        if (const Errors own = attempt == 1 || attempt == lastAttempt ? checkPlainBuild() : std::nullopt) {
            m_program.errors = *own;
            return {};
        }
        if (attempt == lastAttempt)
            throw EnvironmentError(tr("The program compiles, but not together with the recorder: %1")
                                       .arg(QString::fromLocal8Bit(errors->left(400))));
        qCDebug(lcTracing) << "the probes do not compile:" << errors->left(2000).constData();
        // The first failure may be down to the standard or the precompiled headers, and not to any probe.
        if (attempt > 1 || !(m_isCpp20 || usedPrecompiled))
            leaveOutPartsNamedIn(*errors, attempt == lastAttempt - 1);
        probe();
    }
    return m_folder.filePath(u"program"_s);
}

QString CppBuilder::plainStackUsage()
{
    m_deadline.setRemainingTime(RunLimits::compileTime);
    compile(m_program.sourcePaths, false, {u"-fstack-usage"_s});
    QString usage;
    for (const QFileInfo& report : m_folder.entryInfoList({u"*.su"_s})) {
        if (QFile file(report.filePath()); file.open(QIODevice::ReadOnly))
            usage += QString::fromLocal8Bit(file.readAll());
    }
    return usage;
}

CppBuilder::Errors CppBuilder::finish(Subprocess& tool) const
{
    if (!tool.await(m_deadline, m_stop))
        throw EnvironmentError(
            tr("Compiling took longer than the limit of %1 seconds.").arg(RunLimits::compileSeconds));
    if (tool.succeeded())
        return std::nullopt;
    QByteArray errors = tool.errorText();
    // The tools' messages are in English, since LC_ALL is C.
    for (const char* cause : {"No space left on device", "Disk quota exceeded"}) {
        if (errors.contains(cause))
            failOnTemporary(QString::fromLatin1(cause));
    }
    return errors;
}

CppBuilder::Errors CppBuilder::runTool(const QStringList& command) const
{
    Subprocess tool(command, m_environment);
    return finish(tool);
}

QStringList CppBuilder::languageFlags(const QString& source) const
{
    return Toolchain::languageFlags(isCSource(source), m_isCpp20) + m_extraFlags;
}

/// `source` is the source with that index, or its probed copy.
QString CppBuilder::fileToCompile(qsizetype index, const QString& source) const
{
    const QString& original = m_program.sourcePaths[index];
    const auto text = std::ranges::find(m_program.files, QFileInfo(original).fileName(), &SourceText::name);
    if (text == m_program.files.end() || !CompilerHabits::hasVoidMain(text->lines.join(u'\n')))
        return source.startsWith(u'-') || source.startsWith(u'@') ? u"./"_s + source : source;
    const QString wrapper = m_folder.filePath(u"proper_main"_s);
    writeTemporary(wrapper, CompilerHabits::withProperMain(asLiteral(QFileInfo(source).absoluteFilePath()),
                                                           isCSource(original)));
    return wrapper;
}

CppBuilder::Errors CppBuilder::compile(const QStringList& sources, bool withProbes,
                                       const QStringList& moreFlags) const
{
    QStringList link = m_tools.cppCompiler.isEmpty() ? m_tools.cCompiler : m_tools.cppCompiler;
    for (qsizetype index = 0; index < sources.size(); ++index) {
        const QString& original = m_program.sourcePaths[index];
        QStringList command = m_tools.compilerFor(original) + languageFlags(original);
        command << u"-w"_s << u"-fmax-errors=20"_s << u"-fdiagnostics-color=never"_s << u"-pipe"_s << moreFlags;
        if (withProbes)
            command << u"-include"_s
                    << (index == 0 && m_precompiled ? m_precompiled->fileForCompiler()
                                                    : m_folder.filePath(u"rlab_probe.h"_s))
                    << u"-iquote"_s << narrowPath(QFileInfo(original).absolutePath());
        link << m_folder.filePath(QString::number(index) + u".o"_s);
        const QString source = narrowPath(sources[index]);
        if (Errors errors =
                runTool(command + QStringList{u"-c"_s, fileToCompile(index, source), u"-o"_s, link.last()}))
            return errors->replace(QFileInfo(source).fileName().toUtf8(),
                                   QFileInfo(sources[index]).fileName().toUtf8());
    }
    if (withProbes)
        link << m_tools.recorderLinkFlags(m_folder);
    return runTool(link + Toolchain::linkFlags() +
                   QStringList{u"-o"_s, m_folder.filePath(withProbes ? u"program"_s : u"plain"_s)});
}

QJsonObject CppBuilder::runInstrumenter() const
{
    QJsonArray sources;
    for (const QString& path : std::as_const(m_program.sourcePaths)) {
        const CompilerSetup setup =
            CompilerSetup::of(m_tools.compilerFor(path), isCSource(path), m_tools.environment, m_stop);
        sources << QJsonObject{
            {u"path"_s, QFileInfo(path).absoluteFilePath()},
            {u"flags"_s, QJsonArray::fromStringList(setup.parserFlags + languageFlags(path))},
            {u"precompiled"_s, sources.isEmpty() && m_precompiled ? m_precompiled->fileForParser() : QString()},
            {u"isC"_s, isCSource(path)}};
    }
    const QJsonDocument request(QJsonObject{{u"sources"_s, sources},
                                            {u"leftOut"_s, QJsonArray::fromStringList(m_leftOut)},
                                            {u"maxLines"_s, ProgramTrace::maxLines}});
    Subprocess instrumenter({m_tools.instrumenter, QString::fromUtf8(request.toJson(QJsonDocument::Compact))},
                            m_tools.instrumenterEnvironment());
    return finish(instrumenter) ? QJsonObject()
                                : QJsonDocument::fromJson(instrumenter.readAllStandardOutput()).object();
}

void CppBuilder::probe()
{
    m_probed = runInstrumenter();
    if (m_probed.value(u"files").toArray().isEmpty())
        Toolchain::throwMissingInstrumenter();
    if (m_probed.value(u"lacksOwnHeaders").toBool())
        throw EnvironmentError(
            tr("libclang is installed, but its own headers, such as stddef.h, are missing.") + u' ' +
            installAdvice(Tool::Libclang));

    m_program.files.clear();
    m_program.functions.clear();
    m_program.untraced.clear();
    m_program.headerPaths.clear();
    for (const QJsonValue file : m_probed[u"files"].toArray()) {
        m_program.files << SourceText::of(file[u"path"].toString(), bytesIn(file[u"text"]));
        m_program.headerPaths << file[u"path"].toString();
    }
    for (const QJsonValue function : m_probed[u"functions"].toArray()) {
        m_program.functions << TracedFunction::of(function.toObject().toVariantMap());
        m_program.functions.last().name.replace(QLatin1StringView(CompilerHabits::renamedMain), u"main"_s);
    }
    m_program.enums = m_probed[u"enums"].toObject();
    for (const QJsonValue part : m_probed[u"parts"].toArray()) {
        const QString name = part[u"name"].toString();
        if (!name.isEmpty() && !part[u"isProbed"].toBool() && !m_program.untracedNames().contains(name))
            m_program.untraced << UntracedFunction{
                name, static_cast<UntracedFunction::Cause>(part[u"cause"].toInt()), part[u"detail"].toString()};
    }
}

/// The copies have the same folder layout as the originals, so that they include each other. Returns the file
/// to compile for each source.
QStringList CppBuilder::writeProbedCopies()
{
    QStringList copies = m_program.sourcePaths;
    for (const QJsonValue file : m_probed[u"files"].toArray()) {
        const QString path = file[u"path"].toString();
        const QString copy = QDir::cleanPath(m_folder.filePath(u"copy/"_s + withoutDrive(path)));
        const auto source = std::ranges::find(m_program.sourcePaths, path, [](const QString& given) {
            return QFileInfo(given).absoluteFilePath();
        });
        const bool isCompiled = source != m_program.sourcePaths.end();
        // With this name, __FILE__ and failed assertions do not reveal the user's folders, but still contain a
        // slash for code that searches for one.
        QByteArray text =
            "#line 1 " + asLiteral(u"./"_s + QFileInfo(path).fileName()) + '\n' + bytesIn(file[u"probed"]);
        if (isCompiled && isCSource(path))
            text.prepend(m_probed[u"types"].toString().toUtf8());
        if (isCompiled) {
            text +=
                "\n\n#if defined(_GLIBCXX_IOSTREAM) || defined(_LIBCPP_IOSTREAM)\nRLAB_WATCH_COUT\n#endif\n";
            copies[source - m_program.sourcePaths.begin()] = copy;
        }
        writeTemporary(copy, text);
    }
    return copies;
}

CppBuilder::Errors CppBuilder::checkPlainBuild()
{
    Errors older = compile(m_program.sourcePaths, false);
    if (!older || m_tools.cppCompiler.isEmpty() || std::exchange(m_isCpp20, true))
        return older;
    Errors newer = compile(m_program.sourcePaths, false);
    return !newer || newer->count("error") < older->count("error") ? newer : older;
}

void CppBuilder::leaveOutPartsNamedIn(const QByteArray& errors, bool all)
{
    static const QRegularExpression place(
        uR"(^(.+?):(\d+):(?:\d+:)?\s+(?:error|required from here|note: in instantiation|note: in expansion|note: while))"_s,
        QRegularExpression::MultilineOption);
    const qsizetype before = m_leftOut.size();
    const QJsonArray parts = m_probed[u"parts"].toArray();
    for (const QRegularExpressionMatch& match : place.globalMatch(QString::fromLocal8Bit(errors))) {
        // Parts come outermost first, and the error is attributed to the innermost that still has probes.
        QString culprit;
        for (const QJsonValue part : parts) {
            const int line = match.captured(2).toInt();
            if (part[u"isProbed"].toBool() && part[u"firstLine"].toInt() <= line &&
                line <= part[u"lastLine"].toInt() &&
                QFileInfo(part[u"path"].toString()).fileName() == QFileInfo(match.captured(1)).fileName())
                culprit = part[u"key"].toString();
        }
        if (!culprit.isEmpty()) {
            m_leftOut << culprit;
            break;
        }
    }
    for (const QJsonValue part : all || m_leftOut.size() == before ? parts : QJsonArray())
        m_leftOut << QStringList(all ? 2 : 1, part[u"key"].toString());
}

} // namespace rlab
