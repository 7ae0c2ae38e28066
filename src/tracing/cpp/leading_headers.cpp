#include "tracing/cpp/leading_headers.h"

#include "tracing/cpp/compiler_habits.h"
#include "tracing/cpp/compiler_setup.h"
#include "tracing/format/run_limits.h"
#include "tracing/process/subprocess.h"
#include "tracing/process/temporary_files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {

LeadingHeaders::LeadingHeaders(const ProgramTrace& program, const Toolchain& tools)
    : m_tools(tools), m_cacheFolder(program.cacheFolder)
{
    // Only the standard's headers: any other may be edited between two runs.
    static const QRegularExpression include(
        uR"(\G(?:\s|//.*(?<!\\)\n|/\*[\s\S]*?\*/)*+#[ \t]*include[ \t]*)"
        uR"(<(\w+|(?:bits/stdc\+\+|assert|ctype|limits|math|stdio|stdlib|string|time)\.h)>)"_s);
    if (program.language() != CodeLanguage::Cpp || !CompilerHabits(program).names().isEmpty())
        return;
    const QString source = program.files.first().lines.join(u'\n');
    for (const QRegularExpressionMatch& match : include.globalMatch(source))
        m_text += "#include <" + match.captured(1).toUtf8() + ">\n";
    m_folder = QDir(m_cacheFolder).filePath(QString::number(qHashMulti(0, m_text, tools.cppCompiler), 16));
}

void LeadingHeaders::precompile(const std::stop_token& stop) const
{
    if (m_text.isEmpty() || m_cacheFolder.isEmpty() || arePrecompiled())
        return;
    const QString plain = m_folder.filePath(u"library.h"_s);
    writeTemporary(plain, m_text);
    writeTemporary(fileForCompiler(), "#include \"rlab_probe.h\"\n" + m_text);
    copyToTemporary(u":/runtime"_s, m_folder.path());

    const auto succeeds = [&stop](const QStringList& command, const QProcessEnvironment& environment) {
        Subprocess tool(command, environment);
        return tool.await(RunLimits::compileTime, stop) && tool.succeeded();
    };
    const QStringList flags = Toolchain::headerFlags() << u"-w"_s;
    const CompilerSetup setup = CompilerSetup::of(m_tools.cppCompiler, false, m_tools.environment, stop);
    const QJsonDocument request(QJsonObject{{u"header"_s, plain},
                                            {u"flags"_s, QJsonArray::fromStringList(setup.parserFlags + flags)},
                                            {u"target"_s, fileForParser()}});
    if (!succeeds({m_tools.instrumenter, QString::fromUtf8(request.toJson(QJsonDocument::Compact))},
                  m_tools.instrumenterEnvironment()) ||
        !succeeds(m_tools.cppCompiler + flags +
                      QStringList{fileForCompiler(), u"-o"_s, fileForCompiler() + u".gch"_s},
                  m_tools.environmentIn(m_folder)))
        return;
    writeTemporary(m_folder.filePath(u"ready"_s), {});
    for (const QFileInfo& other : QDir(m_cacheFolder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (other.fileName() != m_folder.dirName())
            QDir(other.filePath()).removeRecursively();
    }
}

bool LeadingHeaders::arePrecompiled() const
{
    return !m_text.isEmpty() && !m_cacheFolder.isEmpty() && m_folder.exists(u"ready"_s);
}

QString LeadingHeaders::fileForCompiler() const
{
    return m_folder.filePath(u"probed.h"_s);
}

QString LeadingHeaders::fileForParser() const
{
    return m_folder.filePath(u"library.ast"_s);
}

} // namespace rlab
