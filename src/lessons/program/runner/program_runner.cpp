#include "lessons/program/runner/program_runner.h"

#include "core/input_error.h"
#include "lessons/maze/model/files/maze_writer.h"
#include "lessons/program/model/maze_walk.h"
#include "lessons/program/model/source_hints.h"
#include "tracing/process/subprocess.h"
#include "tracing/recorder/recorder.h"
#include "tracing/source_files.h"

#include "tracing/process/temporary_files.h"
#include <QCoreApplication>
#include <QDir>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// Follows the program's directions through `maze`, and answers its questions.
Responder mazeResponder(const Maze& maze, const ProgramTrace& program)
{
    return [walk = std::make_shared<MazeWalk>(maze), yes = answerAsExpected(program, true) + '\n',
            no = answerAsExpected(program, false) + '\n'](QByteArrayView output) -> Reply {
        const std::optional<bool> isYes = walk->followToQuestion(output);
        if (!isYes)
            return {.stopsProcess = !walk->violation().isEmpty()};
        return {*isYes ? yes : no};
    };
}

/// An error in a line comes first, since it may be what hides the program's call.
void rejectWithoutEntry(const ProgramTrace& program)
{
    const Backend& backend = backendFor(program);
    if (backend.lacksEntry(program) && (program.ending != ProgramTrace::Ending::NotCompiled ||
                                        backend.diagnosticsOf(program).first().line == 0))
        throw InputError(
            ProgramRunner::tr("%1 calls none of its functions. Give the call to make, such as fib(6).")
                .arg(program.files.first().name),
            QStringLiteral("call"));
}

} // namespace

ProgramRequest ProgramRequest::forTextOf(const ProgramTrace& program)
{
    ProgramRequest request{program.sourcePaths, program.arguments, program.input.value_or(QByteArray())};
    request.call = program.call;
    request.hasFiles = !program.sourcePaths.isEmpty();
    const QStringList paths = program.pathsOfFiles();
    for (qsizetype index = 0; index < paths.size(); ++index)
        request.texts.insert(paths[index], program.files[index].bytes());
    if (!request.hasFiles)
        request.sources = paths;
    return request;
}

ProgramRunner::ProgramRunner(ProgramRequest request, const std::stop_token& stop)
    : m_request(std::move(request)), m_sources(readProgram())
{
    m_sources.arguments = m_request.arguments;
    m_sources.cacheFolder = m_request.cacheFolder;
    if (m_request.input && !m_request.input->isNull())
        m_sources.input = m_request.input;
    if (m_request.expectedText && *m_request.expectedText != m_sources.files)
        return;
    m_sources.call = m_request.call.simplified();
    if (m_sources.call.endsWith(u';'))
        m_sources.call.chop(1);
    if (m_request.maze && m_request.maze->floorCells() > ProgramRequest::maxMazeSpots)
        throw InputError(
            tr("A maze that answers a program may have at most %1 open spots. Choose a smaller one.")
                .arg(toGroupedDigits(ProgramRequest::maxMazeSpots)));

    m_built = backendFor(m_sources).build(m_sources, stop);
    if (m_sources.call.isEmpty())
        rejectWithoutEntry(m_built->program());
}

ProgramTrace ProgramRunner::readProgram()
{
    if (m_request.texts.isEmpty())
        return readSources(m_request.sources);
    const QTemporaryDir& folder = m_unsavedFolder.emplace(temporaryFolderTemplate());
    if (!folder.isValid())
        failOnTemporary(folder.errorString());
    // The copies lie as their files do, so that they include each other. A name that comes from a lecture must
    // not lead out of the folder.
    const auto copyOf = [&](const QString& path) {
        return folder.path() + u'/' +
               (m_request.hasFiles ? QFileInfo(path).absoluteFilePath().remove(u':')
                                   : QFileInfo(path).fileName());
    };
    QMap<QString, QString> copies;
    for (const auto [path, text] : m_request.texts.asKeyValueRange())
        writeTemporary(copies[path] = QDir::cleanPath(copyOf(path)), text);
    if (m_request.hasFiles)
        return readSources(m_request.sources, copies);
    QStringList paths;
    std::ranges::transform(m_request.sources, std::back_inserter(paths), copyOf);
    return readSources(paths);
}

ProgramTrace ProgramRunner::run(const QStringList& arguments, const std::optional<QByteArray>& input,
                                const std::stop_token& stop)
{
    if (!m_built)
        return withoutTemporaryPaths(m_sources);
    if (m_built->program().ending == ProgramTrace::Ending::NotCompiled)
        return withoutTemporaryPaths(m_built->program());
    const Responder responder = m_request.maze ? mazeResponder(*m_request.maze, m_built->program()) : nullptr;
    ProgramTrace trace = recordRun(*m_built, {arguments, input, responder, m_request.seconds}, stop);
    trace.maze = m_request.maze ? mazeAsText(*m_request.maze) : QString();
    return withoutTemporaryPaths(trace);
}

ProgramTrace ProgramRunner::withoutTemporaryPaths(ProgramTrace trace) const
{
    if (m_unsavedFolder)
        trace.errors.replace(m_unsavedFolder->path().toUtf8() + (m_request.hasFiles ? "" : "/"), "");
    trace.copies.clear();
    if (!m_request.hasFiles) {
        trace.sourcePaths.clear();
        trace.headerPaths.clear();
    }
    return trace;
}

std::optional<ProgramTrace> recordProgram(const ProgramRequest& request, const std::stop_token& stop)
{
    try {
        return ProgramRunner(request, stop).run(request.arguments, request.input, stop);
    } catch (const Stopped&) {
        return std::nullopt;
    }
}

} // namespace rlab
