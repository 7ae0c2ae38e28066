#include "lessons/program/runner/program_runner.h"

#include "core/input_error.h"
#include "lessons/maze/model/files/maze_writer.h"
#include "lessons/program/model/maze_walk.h"
#include "lessons/program/model/source_hints.h"
#include "tracing/process/subprocess.h"
#include "tracing/recorder/recorder.h"
#include "tracing/source_files.h"

#include <QCoreApplication>

namespace rlab {
namespace {

struct ProgramRunnerText {
    Q_DECLARE_TR_FUNCTIONS(ProgramRunnerText)
};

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
            ProgramRunnerText::tr("%1 calls none of its functions. Give the call to make, such as fib(6).")
                .arg(program.files.first().name),
            QStringLiteral("call"));
}

} // namespace

std::optional<ProgramTrace> recordProgram(const ProgramRequest& request, const std::stop_token& stop)
{
    ProgramTrace sources = readSources(request.sources);
    sources.arguments = request.arguments;
    if (request.input && !request.input->isNull())
        sources.input = request.input;
    if (request.expectedText && *request.expectedText != sources.files)
        return sources;
    sources.call = request.call.simplified();
    if (sources.call.endsWith(u';'))
        sources.call.chop(1);
    if (request.maze && request.maze->floorCells() > ProgramRequest::maxMazeSpots)
        throw InputError(
            ProgramRunnerText::tr(
                "A maze that answers a program may have at most %1 open spots. Choose a smaller one.")
                .arg(toGroupedDigits(ProgramRequest::maxMazeSpots)));

    try {
        const std::unique_ptr<BuiltProgram> built = backendFor(sources).build(sources, stop);
        if (sources.call.isEmpty())
            rejectWithoutEntry(built->program());
        if (built->program().ending == ProgramTrace::Ending::NotCompiled)
            return built->program();
        const Responder responder = request.maze ? mazeResponder(*request.maze, built->program()) : nullptr;
        ProgramTrace trace =
            recordRun(*built, {request.arguments, request.input, responder, request.seconds}, stop);
        trace.maze = request.maze ? mazeAsText(*request.maze) : QString();
        return trace;
    } catch (const Stopped&) {
        return std::nullopt;
    }
}

} // namespace rlab
