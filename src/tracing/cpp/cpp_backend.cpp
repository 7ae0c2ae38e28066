#include "tracing/cpp/cpp_backend.h"

#include "tracing/cpp/compiler_errors.h"
#include "tracing/cpp/cpp_builder.h"
#include "tracing/cpp/leading_headers.h"
#include "tracing/cpp/stack_check.h"
#include "tracing/process/temporary_files.h"

#include <QRegularExpression>
#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

class BuiltCppProgram final : public BuiltProgram {
public:
    BuiltCppProgram(ProgramTrace sources, const std::stop_token& stop)
        : m_program(std::move(sources)),
          m_tools(Toolchain::find(!std::ranges::all_of(m_program.sourcePaths, isCSource))),
          m_builder(m_program, m_tools, m_folder.path(), stop)
    {
        if (!m_folder.isValid())
            failOnTemporary(m_folder.errorString());
        const QStringList paths = m_program.sourcePaths;
        m_builder.useCopies();
        if (!m_program.call.isEmpty())
            m_builder.addMain();
        m_executable = m_builder.build();
        m_program.headerPaths.removeAll(m_program.sourcePaths.first());
        for (QString& path : m_program.headerPaths)
            path = m_program.copies.key(path, path);
        m_program.sourcePaths = paths;
        if (m_executable.isEmpty())
            m_program.ending = ProgramTrace::Ending::NotCompiled;
    }

    const ProgramTrace& program() const override { return m_program; }
    QStringList command() const override { return {m_executable}; }
    QProcessEnvironment environment() const override { return m_tools.environment; }

    std::optional<StackOverflow> findOverflow(std::span<const RlabStackCall> calls, qint64 stackBytes) override
    {
        return findStackOverflow(m_program, calls, m_builder.plainStackUsage(), stackBytes);
    }

private:
    ProgramTrace m_program;
    Toolchain m_tools;
    QTemporaryDir m_folder{temporaryFolderTemplate()};
    CppBuilder m_builder;
    QString m_executable;
};

} // namespace

QStringList CppBackend::sourceSuffixes() const
{
    return {u"c"_s, u"cpp"_s, u"cc"_s, u"cxx"_s, u"c++"_s, u"cp"_s};
}

QStringList CppBackend::headerSuffixes() const
{
    return {u"h"_s, u"hpp"_s, u"hh"_s, u"hxx"_s};
}

QStringList CppBackend::companionsOf(const ProgramTrace& program) const
{
    static const QRegularExpression include(uR"re(^\s*#\s*include\s*"([^"]+)")re"_s,
                                            QRegularExpression::MultilineOption);
    QStringList included;
    for (const QRegularExpressionMatch& match : include.globalMatch(program.sourceText()))
        included << match.captured(1);

    QStringList companions;
    const QDir folder = QFileInfo(program.sourcePaths.first()).dir();
    for (const QString& header : std::as_const(included)) {
        if (!headerSuffixes().contains(QFileInfo(header).suffix().toLower()))
            continue;
        for (const QString& suffix : sourceSuffixes()) {
            const QString companion = header.section(u'.', 0, -2) + u'.' + suffix;
            if (folder.exists(companion) && !included.contains(companion)) {
                companions << folder.filePath(companion);
                break;
            }
        }
    }
    return companions;
}

bool CppBackend::readsInput(const ProgramTrace& program) const
{
    static const QRegularExpression reading(uR"(\b(cin|stdin|scanf|scanf_s|getchar|gets)\b)"_s);
    return program.sourceText().contains(reading);
}

QString CppBackend::remarkOn(const ProgramTrace& program) const
{
    const QStringList habits = CompilerHabits(program).names();
    return habits.isEmpty()
               ? QString()
               : tr("Not standard C or C++, so other compilers may refuse it: %1.").arg(habits.join(u", "_s));
}

bool CppBackend::lacksEntry(const ProgramTrace& program) const
{
    // A file of the program's own may have it.
    static const QRegularExpression entry(uR"(main|#\s*include\s*"[^"]*\.c)"_s);
    static const QRegularExpression function(uR"(\)\s*\{)"_s);
    return !program.sourceText().contains(entry) && program.sourceText().contains(function);
}

std::unique_ptr<BuiltProgram> CppBackend::build(ProgramTrace sources, const std::stop_token& stop) const
{
    return std::make_unique<BuiltCppProgram>(std::move(sources), stop);
}

void CppBackend::prepareNextBuild(const ProgramTrace& program, const std::stop_token& stop) const
{
    if (program.language() == CodeLanguage::Cpp)
        LeadingHeaders(program, Toolchain::find(true)).precompile(stop);
}

QList<Diagnostic> CppBackend::diagnosticsOf(const ProgramTrace& program) const
{
    return parseCompilerErrors(program);
}

} // namespace rlab
