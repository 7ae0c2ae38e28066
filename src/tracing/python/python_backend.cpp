#include "tracing/python/python_backend.h"

#include "core/input_error.h"
#include "core/operating_system.h"
#include "core/resource_text.h"
#include "core/tool_search.h"
#include "tracing/prepared_program.h"
#include "tracing/process/subprocess.h"
#include "tracing/process/temporary_files.h"
#include "tracing/source_files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QMutex>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

[[noreturn]] void throwNoPython(const QString& problem)
{
    throw EnvironmentError(problem + u' ' +
                           PythonBackend::tr("Get Python 3.9 or later from python.org. %1 The variable PYTHON "
                                             "chooses among several. The examples play without it.")
                               .arg(installAdvice(Tool::Python)));
}

/// Makes the standard streams UTF-8. On Windows, open() must keep the encoding that it has in a usual run.
std::pair<QString, QString> utf8Setting()
{
    return isWindows ? std::pair(u"PYTHONIOENCODING"_s, u"utf-8"_s) : std::pair(u"PYTHONUTF8"_s, u"1"_s);
}

QStringList findPython()
{
    const QStringList chosen = commandInVariable("PYTHON");
    if (const QString found = chosen.isEmpty() ? findUsualPython() : findProgram(chosen.first(1));
        !found.isEmpty())
        return QStringList{found} + chosen.mid(1);
    throwNoPython(chosen.isEmpty() ? PythonBackend::tr("Python was not found.")
                                   : PythonBackend::tr("%1 was not found.").arg(quoted(chosen.first())));
}

class PreparedPythonProgram final : public PreparedProgram {
public:
    PreparedPythonProgram(ProgramTrace sources, const std::stop_token& stop)
        : PreparedProgram(std::move(sources), u":/python"_s)
    {
        m_environment.insert(u"PYTHON_COLORS"_s, u"0"_s);
        m_environment.insert(u"PYTHONDONTWRITEBYTECODE"_s, u"1"_s);
        // The same program then gives the same steps, whatever sets of strings it has.
        m_environment.insert(u"PYTHONHASHSEED"_s, m_environment.value(u"PYTHONHASHSEED"_s, u"0"_s));
        m_environment.remove(u"PYTHONIOENCODING"_s);
        m_environment.insert(utf8Setting().first, utf8Setting().second);
        m_environment.remove(u"PYTHONSAFEPATH"_s);

        const QStringList python = findPython();
        const QString prepared = m_folder.filePath(u"prepared"_s);
        QJsonObject copies;
        for (const auto [path, copy] : m_program.copies.asKeyValueRange())
            copies.insert(path, copy);
        const QJsonDocument request(QJsonObject{{u"source"_s, m_program.sourcePaths.first()},
                                                {u"call"_s, m_program.call},
                                                {u"copies"_s, copies},
                                                {u"maxLines"_s, ProgramTrace::maxLines},
                                                {u"prepared"_s, prepared}});
        const QJsonObject report = runHelper(python + QStringList{m_folder.filePath(u"rlab_instrument.py"_s),
                                                                  QString::fromUtf8(request.toJson())},
                                             stop);
        if (report[u"files"].toArray().isEmpty())
            throwNoPython(
                PythonBackend::tr("%1 is too old, or does not work (%2).")
                    .arg(python.first(), QString::fromUtf8(m_program.errors).trimmed().section(u'\n', -1)));

        m_program.headerPaths.clear();
        for (const QJsonValue path : report[u"files"].toArray())
            m_program.headerPaths << QDir::fromNativeSeparators(path.toString());
        m_program.files = m_program.files.first(1);
        for (const QString& path : m_program.headerPaths.mid(1))
            m_program.files << readSources({path}, m_program.copies).files;
        if (report.contains(u"errors")) {
            m_program.errors = report[u"errors"].toString().toUtf8();
            m_program.ending = ProgramTrace::Ending::NotCompiled;
        }
        takeFunctions(report, UntracedFunction::Cause::Coroutine);
        m_command =
            python + QStringList{QDir::toNativeSeparators(m_folder.filePath(u"rlab_run.py"_s)), prepared};
    }
};

/// The command that was found may be a script that chooses among several Pythons, by files that a sandbox
/// hides.
QString findRealPython()
{
    static QMutex mutex;
    static QMap<QStringList, QString> known;
    const QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    const QStringList python = findPython();
    const QMutexLocker locker(&mutex);
    if (!known.contains(python)) {
        Subprocess asked(python +
                             QStringList{u"-I"_s, u"-Xutf8"_s, u"-c"_s, u"import sys; print(sys.executable)"_s},
                         environment);
        if (!asked.await(RunLimits::compileTime, {}) || !asked.succeeded())
            throwNoPython(PythonBackend::tr("%1 is too old, or does not work (%2).")
                              .arg(python.first(), asked.errorString()));
        known.insert(python, QString::fromLocal8Bit(asked.readAllStandardOutput()).trimmed());
    }
    return known[python];
}

/// The line of a report that names the error. It follows the last place that the report quotes.
QString pythonErrorIn(const QByteArray& errors)
{
    static const QRegularExpression place(uR"(^  File ".*\n(?: .*\n)*+(.*))"_s,
                                          QRegularExpression::MultilineOption);
    const QString text = QString::fromUtf8(errors.right(1 << 16));
    QString error = text.trimmed().section(u'\n', -1);
    for (const QRegularExpressionMatch& match : place.globalMatch(text))
        error = match.captured(1);
    return error;
}

} // namespace

bool PythonBackend::readsInput(const ProgramTrace& program) const
{
    static const QRegularExpression reading(uR"(\binput\s*\(|\bstdin\b|\bopen\s*\(\s*0)"_s);
    return program.sourceText().contains(reading);
}

bool PythonBackend::lacksEntry(const ProgramTrace& program) const
{
    static const QRegularExpression words(uR"re("""[\s\S]*?"""|#.*)re"_s);
    static const QRegularExpression definition(uR"(^(?:(?:def|class)\s|@).*\n(?:(?:[ \t)].*)?\n)*+)"_s,
                                               QRegularExpression::MultilineOption);
    static const QRegularExpression call(
        uR"(\b(?!(?:setrecursionlimit|dict|defaultdict|list|set)\()\w+\s*\()"_s);
    QString text = program.files.first().lines.join(u'\n').remove(words) + u'\n';
    return text.contains(definition) && !text.remove(definition).contains(call);
}

QString PythonBackend::uncaughtException(const ProgramTrace& program) const
{
    return pythonErrorIn(program.errors);
}

std::unique_ptr<BuiltProgram> PythonBackend::build(ProgramTrace sources, const std::stop_token& stop) const
{
    return std::make_unique<PreparedPythonProgram>(std::move(sources), stop);
}

PlainBuild PythonBackend::buildPlain(const PlainBuildRequest& request) const
{
    const QString python = findRealPython();
    const QString script = request.built.filePath(u"rlab_plain.py"_s);
    const QString source = u"./"_s + request.files.relativeFilePath(request.program.sourcePaths.first());
    writeTemporary(script, resourceText(u":/python/rlab_plain.py"_s).toUtf8());
    PlainBuild build{
        {{python, script, u"compile"_s, source},
         {{u"PYTHON"_s, python}, utf8Setting(), {u"PYTHON_COLORS"_s, u"0"_s}, {u"PYTHONHASHSEED"_s, u"0"_s}},
         Sandbox::foldersOfTool(python)}};
    const std::optional<QByteArray> errors = request.compile(build.job);
    build.job.command = errors ? QStringList() : QStringList{python, script, u"run"_s, source};
    build.errors = errors.value_or(QByteArray());
    build.sources = request.program.sourcePaths.first(1);
    return build;
}

QList<Diagnostic> PythonBackend::diagnosticsOf(const ProgramTrace& program) const
{
    static const QRegularExpression place(uR"re(File "(.*)", line (\d{1,9}))re"_s);
    const QRegularExpressionMatch match = place.match(QString::fromUtf8(program.errors));
    return {{Diagnostic::listingLineOf(program.listing(), match.captured(1), match.captured(2).toInt()),
             pythonErrorIn(program.errors)}};
}

} // namespace rlab
