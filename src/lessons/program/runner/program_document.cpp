#include "lessons/program/runner/program_document.h"

#include "lessons/maze/model/maze_lesson.h"
#include "lessons/maze/model/maze_run.h"
#include "lessons/program/model/program_lesson.h"
#include "lessons/program/model/program_run.h"
#include "lessons/program/model/source_hints.h"
#include "lessons/program/runner/program_runner.h"
#include "tracing/backend.h"

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// If something has gone wrong, the student wants to see that step first.
Position firstToShow(const TracedRun& run)
{
    const auto* program = dynamic_cast<const ProgramRun*>(&run);
    if (!program)
        return {Position::Kind::Step, std::min<Count>(1, run.total().steps)};
    if (program->facts().fault && program->ending() == ProgramTrace::Ending::Exited)
        return {Position::Kind::Step, program->facts().faultStep};
    if (const int illegal = program->drawing().illegalMove; illegal > 0 && illegal <= run.total().moves)
        return {Position::Kind::Move, illegal};
    return {program->ending() == ProgramTrace::Ending::Exited ? Position::Kind::Start : Position::Kind::End};
}

} // namespace

ProgramDocument::ProgramDocument(const Context& context)
    : LessonDocument(context), m_runOfLesson(context.runOfLesson)
{
    connect(&player(), &Player::loaded, this, &ProgramDocument::followRun);
    connect(&m_watcher, &SourceWatcher::changed, this, &ProgramDocument::handleSourceChange);
}

void ProgramDocument::followRun()
{
    const auto before =
        std::exchange(m_run, std::dynamic_pointer_cast<const TracedRun>(player().snapshot()->run()));
    const ProgramTrace& now = m_run->trace();
    const bool isOtherProgram = !before || before->trace().sourcePaths != now.sourcePaths;
    if (isOtherProgram) {
        m_arguments = now.arguments;
        m_input = now.input;
        m_call = now.call;
    }
    if (isOtherProgram || now.ending == ProgramTrace::Ending::NotRun) {
        m_jobs.cancel();
        m_isOutOfDate = false;
        m_readAt = QDateTime::currentDateTime();
    }
    emit changed();
    if (!m_isOutOfDate)
        m_watcher.watch(now.sourcePaths + now.headerPaths, m_readAt);
}

void ProgramDocument::handleSourceChange(const QString& path)
{
    // Before the first run, the source shown must be the one that Run will run.
    if (trace()->ending == ProgramTrace::Ending::NotRun) {
        if (!isBusy())
            player().load(player().requestedOptions(), {});
        return;
    }
    m_isOutOfDate = true;
    emit changed();
    emit sourceChanged(path);
}

bool ProgramDocument::wantsMaze() const
{
    const QString drawn = ProgramLesson::drawnAs(player().options());
    return drawn == u"maze" || (drawn == u"auto" && !m_input && asksAboutMaze(*trace()));
}

bool ProgramDocument::takesCall() const
{
    return !m_call.isEmpty() || backendFor(*trace()).lacksEntry(*trace());
}

bool ProgramDocument::needsInput() const
{
    return (m_call.isEmpty() && takesCall()) ||
           (!m_input && !wantsMaze() && backendFor(*trace()).readsInput(*trace()));
}

void ProgramDocument::setInput(const QStringList& arguments, const QByteArray& input, const QString& call)
{
    m_call = call.trimmed();
    m_arguments = arguments;
    m_input = input;
    m_isOutOfDate = trace()->ending != ProgramTrace::Ending::NotRun;
    emit changed();
}

void ProgramDocument::run()
{
    ProgramRequest request{trace()->sourcePaths, m_arguments, input()};
    request.call = m_call;
    if (trace()->ending == ProgramTrace::Ending::NotRun)
        request.expectedText = trace()->files;
    m_readAt = QDateTime::currentDateTime();
    const auto record = [request, usesMaze = wantsMaze(),
                         openMaze = m_runOfLesson(MazeLesson().id())](const std::stop_token& stop) {
        ProgramRequest complete = request;
        if (usesMaze)
            complete.maze = (openMaze ? openMaze : MazeLesson().makeRun({}))->as<MazeRun>().maze();
        return recordProgram(complete, stop);
    };
    show(player().requestedOptions(), record, std::nullopt);
}

void ProgramDocument::stop()
{
    m_jobs.cancel();
    emit changed();
    emit messageRaised(tr("The program was stopped."));
}

void ProgramDocument::replay(const Options& options, const Position& position)
{
    show(options, [run = m_run](const std::stop_token&) { return run->trace(); }, position);
}

void ProgramDocument::show(const Options& options, const TraceSource& source,
                           const std::optional<Position>& position)
{
    using Result = std::pair<std::shared_ptr<const TracedRun>, Count>;
    m_jobs.submit(
        [options, source, position](const std::stop_token& stop) -> Result {
            const std::optional<ProgramTrace> trace = source(stop);
            if (!trace)
                return {};
            const auto run = ProgramLesson::play(*trace, options);
            return {run, position.value_or(firstToShow(*run)).stepIn(*run)};
        },
        [this, options, isNewRecording = !position](const Result& result) {
            const auto& [run, step] = result;
            m_isOutOfDate = m_isOutOfDate && !isNewRecording;
            emit changed();
            emit messagesOutdated();
            player().adopt(options, run, step);
            if (isNewRecording && run->trace().ending == ProgramTrace::Ending::NotRun)
                emit messageRaised(
                    tr("The source has changed on disk, so nothing was run. This is its new text: "
                       "press Run to run it."));
            explainEmptyDrawing(options, *run);
        },
        [this](const InputError& error) {
            emit changed();
            emit errorOccurred(error.message());
        });
    emit changed();
}

void ProgramDocument::explainEmptyDrawing(const Options& options, const Run& run)
{
    const QString drawn = options.value(u"draw"_s, u"auto"_s);
    if (drawn == u"auto" || drawn == u"tree" || run.hasPicture() || run.total().calls == 0)
        return;
    emit messageRaised(drawn == u"maze" ? tr("The open maze will answer the program the next time it runs.")
                                        : tr("Its output cannot be drawn in that way."));
}

} // namespace rlab
