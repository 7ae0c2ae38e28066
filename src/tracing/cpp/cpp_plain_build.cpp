// How the CppBackend builds a program without probes.

#include "tracing/cpp/cpp_backend.h"

#include "core/file_system.h"
#include "tracing/cpp/compiler_habits.h"
#include "tracing/cpp/toolchain.h"
#include "tracing/process/subprocess.h"
#include "tracing/process/temporary_files.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// The hooks in rlab_plain.c see each call of the program's own functions, and so its recursion.
QStringList plainFlags(const QStringList& compiler)
{
    QStringList flags{u"-w"_s,    u"-fmax-errors=20"_s, u"-fdiagnostics-color=never"_s,
                      u"-pipe"_s, u"-pthread"_s,        u"-finstrument-functions"_s};
    if (!QFileInfo(QFileInfo(compiler.first()).canonicalFilePath()).fileName().contains(u"clang"))
        flags << u"-finstrument-functions-exclude-file-list=/include/c++/,/usr/include/,/lib/gcc/"_s;
    return flags;
}

class PlainCppBuilder {
public:
    explicit PlainCppBuilder(const PlainBuildRequest& request)
        : m_request(request),
          m_tools(Toolchain::findCompilers(
              !std::ranges::all_of(request.program.sourcePaths + request.otherSources, isCSource))),
          m_habits(CompilerHabits(request.program).writeHeaders(request.built.filePath(u"habits"_s)))
    {
        m_job.variables = {{u"LC_ALL"_s, u"C"_s},
                           {u"CC"_s, m_tools.cCompiler.join(u' ')},
                           {u"CXX"_s, m_tools.cppCompiler.join(u' ')}};
        for (const QString& compiler : m_tools.cCompiler.first(1) + m_tools.cppCompiler.mid(0, 1))
            m_job.readable << Sandbox::foldersOfTool(compiler);
        copyToTemporary(u":/plain"_s, request.built.path());
    }

    PlainBuild build()
    {
        QStringList sources = m_request.program.sourcePaths;
        std::optional<QByteArray> errors = compile(sources, false);
        const bool lacksFunctions = errors && errors->contains("undefined ");
        if (lacksFunctions && !m_request.otherSources.isEmpty())
            errors = compile(sources << m_request.otherSources, false);
        else if (errors && !lacksFunctions && !m_tools.cppCompiler.isEmpty() && !compile(sources, true))
            errors.reset();

        PlainBuild result{m_job, errors.value_or(QByteArray()), false, sources};
        result.job.variables.remove(u"LC_ALL"_s);
        if (!errors)
            result.job.command = {m_request.built.filePath(u"program"_s)};
        return result;
    }

private:
    /// One command compiles and links, unless C has to be compiled apart from C++.
    std::optional<QByteArray> compile(const QStringList& sources, bool isCpp20)
    {
        const bool isAllC = std::ranges::all_of(sources, isCSource);
        QStringList inputs;
        for (const QString& source : sources) {
            if (isAllC || !isCSource(source)) {
                inputs << (isAllC ? u"-xc"_s : u"-xc++"_s) << fileToCompile(source);
                continue;
            }
            const QString object = m_request.built.filePath(QString::number(inputs.size()) + u".o"_s);
            if (auto errors =
                    run(m_tools.cCompiler, Toolchain::languageFlags(true, false) +
                                               QStringList{u"-c"_s, fileToCompile(source), u"-o"_s, object}))
                return errors;
            inputs << u"-xnone"_s << object;
        }
        return run(isAllC ? m_tools.cCompiler : m_tools.cppCompiler,
                   Toolchain::languageFlags(isAllC, isCpp20) + inputs +
                       QStringList{u"-xnone"_s, m_request.built.filePath(u"rlab_plain.o"_s), u"-o"_s,
                                   m_request.built.filePath(u"program"_s)} +
                       Toolchain::linkFlags());
    }

    QString fileToCompile(const QString& source) const
    {
        QString relative = u"./"_s + m_request.files.relativeFilePath(narrowPath(source));
        const ProgramTrace& program = m_request.program;
        if (source != program.sourcePaths.first() ||
            !CompilerHabits::hasVoidMain(program.files.first().lines.join(u'\n')))
            return relative;
        const QString wrapper = m_request.built.filePath(u"proper_main"_s);
        writeTemporary(wrapper, CompilerHabits::withProperMain('"' + QFile::encodeName(relative) + '"',
                                                               isCSource(source)));
        return wrapper;
    }

    std::optional<QByteArray> run(const QStringList& compiler, const QStringList& arguments) const
    {
        Sandbox::Job job = m_job;
        job.command = compiler + plainFlags(compiler) + m_habits;
        // A project may keep its headers in a folder of their own.
        job.command << u"-iquote"_s << u"."_s << u"-iquote"_s << u"include"_s;
        if (!m_request.shared.isEmpty() && m_habits.isEmpty()) {
            job.command << u"-I"_s << m_request.shared;
            job.readable << m_request.shared;
        }
        job.command << arguments;
        return m_request.compile(job);
    }

    const PlainBuildRequest& m_request;
    Toolchain m_tools;
    QStringList m_habits;
    Sandbox::Job m_job;
};

} // namespace

PlainBuild CppBackend::buildPlain(const PlainBuildRequest& request) const
{
    return PlainCppBuilder(request).build();
}

/// GCC takes NAME.gch in place of a source's first header, and only where that changes nothing.
void CppBackend::prepareForMany(const QStringList& mainTexts, const QDir& folder,
                                const std::stop_token& stop) const
{
    constexpr int usesThatPay = 4;
    static const QRegularExpression firstHeader(
        uR"(\A(?:\s|//.*|/\*[\s\S]*?\*/)*+#\s*include\s*<(iostream|bits/stdc\+\+\.h)>)"_s);
    QMap<QString, int> uses;
    for (const QString& text : mainTexts)
        ++uses[firstHeader.match(text).captured(1)];
    uses.remove({});
    for (const auto [header, count] : uses.asKeyValueRange()) {
        if (count < usesThatPay)
            continue;
        const Toolchain tools = Toolchain::findCompilers(true);
        const QString source = folder.filePath(u"first-header"_s);
        const QString compiled = folder.filePath(header + u".gch"_s);
        writeTemporary(source, "#include <" + header.toLatin1() + ">\n");
        QDir().mkpath(QFileInfo(compiled).path());
        // No student's text goes into it, so it needs no sandbox.
        Subprocess compiler(tools.cppCompiler + plainFlags(tools.cppCompiler) + Toolchain::headerFlags() +
                                QStringList{source, u"-o"_s, compiled},
                            tools.environment);
        if (!compiler.await(RunLimits::compileTime, stop) || !compiler.succeeded())
            QFile::remove(compiled);
    }
}

} // namespace rlab
