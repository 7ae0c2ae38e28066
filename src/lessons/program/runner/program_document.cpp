#include "lessons/program/runner/program_document.h"

#include "core/logging.h"
#include "lessons/maze/model/maze_lesson.h"
#include "lessons/maze/model/maze_run.h"
#include "lessons/program/model/program_lesson.h"
#include "lessons/program/model/program_run.h"
#include "lessons/program/model/source_hints.h"
#include "lessons/program/runner/example_request.h"
#include "lessons/program/runner/program_runner.h"
#include "trace/run_difference.h"
#include "tracing/backend.h"

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// The same place in the new run, or the first call in which it differs if that comes sooner.
Position samePlaceIn(const Run& run, const Snapshot& before, const std::stop_token& stop)
{
    if (before.index() == 0 || before.atEnd() || run.total().calls == 0)
        return {before.atEnd() ? Position::Kind::End : Position::Kind::Start};
    if (const std::optional<Count> call =
            firstDifferentCall({*before.run(), 0}, {run, 0}, before.done().calls, stop))
        return {Position::Kind::Call, std::min(*call, run.total().calls)};
    try {
        const Position same = Position::lasting(before);
        if (run.snapshot(same.stepIn(run))->done().calls == before.done().calls)
            return same;
    } catch (const InputError&) {
        qCDebug(lcPlayback) << "the new run has no such place";
    }
    return {Position::Kind::Call, std::clamp<Count>(before.done().calls, 1, run.total().calls)};
}

/// If something has gone wrong, the student wants to see that step first. `before` may be null.
Position firstToShow(const TracedRun& run, const SnapshotPtr& before, const std::stop_token& stop)
{
    const auto* program = dynamic_cast<const ProgramRun*>(&run);
    if (!program)
        return {Position::Kind::Step, std::min<Count>(1, run.total().steps)};
    if (program->facts().fault && program->ending() == ProgramTrace::Ending::Exited)
        return {Position::Kind::Step, program->facts().faultStep};
    if (const int illegal = program->drawing().illegalMove; illegal > 0 && illegal <= run.total().moves)
        return {Position::Kind::Move, illegal};
    if (program->ending() != ProgramTrace::Ending::Exited)
        return {Position::Kind::End};
    return before && !before->caption().isProblem ? samePlaceIn(run, *before, stop) : Position();
}

} // namespace

ProgramDocument::ProgramDocument(const Context& context)
    : LessonDocument(context), m_runOfLesson(context.runOfLesson)
{
    connect(&player(), &Player::loaded, this, &ProgramDocument::followRun);
    connect(&player(), &Player::snapshotChanged, this, &ProgramDocument::followStep);
    connect(&m_watcher, &SourceWatcher::changed, this, &ProgramDocument::handleSourceChange);
}

void ProgramDocument::followRun()
{
    m_run = std::dynamic_pointer_cast<const TracedRun>(player().snapshot()->run());
    const ProgramTrace& now = m_run->trace();
    const QString opened = player().options().value(u"open"_s);
    const bool isOtherProgram = std::exchange(m_opened, opened) != opened || opened.isEmpty();
    if (m_draft && !m_draft->isModified() && !isOnDraft())
        setDraft(nullptr);
    if (isOnDraft())
        m_draftOptions = player().options();
    else
        m_isEditing = false;
    if (isOtherProgram) {
        // Run runs the draft's text, so that text must be on show.
        m_isEditing = isOnDraft();
        m_runBeforeEdit = {};
        m_place.reset();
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
    if (!m_messageAfterReplay.isEmpty())
        emit errorOccurred(std::exchange(m_messageAfterReplay, {}));
    // After a change of the listing's language, an example that was not recorded must run again.
    const CodeLanguage language = now.language() == CodeLanguage::C ? CodeLanguage::Cpp : now.language();
    if (language != listingLanguage() && needsRecording(player().options()))
        showExample(player().options());
    if (std::exchange(m_runsWhenShown, false) && isOnDraft()) {
        m_input = QByteArray("");
        record(true);
    }
}

void ProgramDocument::followStep()
{
    if (trace()->hasRun()) {
        m_place = player().snapshot();
        m_placeOptions = player().options();
    }
}

void ProgramDocument::handleSourceChange(const QString& path)
{
    if (isOnDraft())
        return;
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
    return drawn == u"maze" || (drawn == u"auto" && !m_input && asksAboutMaze(programToRun()));
}

bool ProgramDocument::takesCall() const
{
    return !m_call.isEmpty() || backendFor(*trace()).lacksEntry(programToRun());
}

bool ProgramDocument::needsInput() const
{
    return (m_call.isEmpty() && takesCall()) ||
           (!m_input && !wantsMaze() && backendFor(*trace()).readsInput(programToRun()));
}

void ProgramDocument::setInput(const QStringList& arguments, const QByteArray& input, const QString& call)
{
    m_call = call.trimmed();
    m_arguments = arguments;
    m_input = input;
    m_isOutOfDate = trace()->ending != ProgramTrace::Ending::NotRun;
    emit changed();
}

ProgramTrace ProgramDocument::programToRun() const
{
    return isOnDraft() ? m_draft->asText() : *trace();
}

void ProgramDocument::run()
{
    try {
        record(false);
    } catch (const InputError& error) {
        showError(error);
    }
}

void ProgramDocument::record(bool keepsEditor)
{
    ProgramRequest request =
        isOnDraft() ? ProgramRequest::forTextOf(m_draft->asProgram()) : ProgramRequest{trace()->sourcePaths};
    request.arguments = m_arguments;
    request.input = input();
    request.call = m_call;
    request.cacheFolder = m_buildCache.folder();
    if (!isOnDraft() && trace()->ending == ProgramTrace::Ending::NotRun)
        request.expectedText = trace()->files;
    m_readAt = QDateTime::currentDateTime();
    m_closesEditor = !keepsEditor;
    const auto source = [request, usesMaze = wantsMaze(),
                         openMaze = m_runOfLesson(MazeLesson().id())](const std::stop_token& stop) {
        ProgramRequest complete = request;
        if (usesMaze)
            complete.maze = (openMaze ? openMaze : MazeLesson().makeRun({}))->as<MazeRun>().maze();
        return recordProgram(complete, stop);
    };
    Options options = player().requestedOptions();
    options.remove(u"growth"_s);
    show(options, source, std::nullopt);
}

void ProgramDocument::showExample(const Options& options)
{
    try {
        if (needsRecording(options))
            show(
                options, [options](const std::stop_token& stop) { return recordExample(options, stop); },
                Position());
        else
            player().load(options, {});
    } catch (const InputError& error) {
        showError(error);
    }
}

void ProgramDocument::measureGrowth(const GrowthMeasurement& measurement)
{
    using Result = GrowthMeasurement::Result;
    m_jobs.submit(
        [this, measurement, run = m_run](const std::stop_token& stop) {
            return measurement.measure(run->as<ProgramRun>(), [this](int size) { emit measuring(size); }, stop);
        },
        [this](const Result& result) {
            if (result.growth.points.size() < 2) {
                showError(InputError(result.problem));
                return;
            }
            Options options = player().options();
            options.insert(u"growth"_s, result.growth.text());
            m_messageAfterReplay = result.problem;
            replay(options, {Position::Kind::Step, player().snapshot()->index()});
            emit growthMeasured();
        },
        [this](const InputError& error) { showError(error); });
    emit changed();
}

void ProgramDocument::showError(const InputError& error)
{
    emit changed();
    emit errorOccurred(error.message());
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
        [options, source, position, before = m_place](const std::stop_token& stop) -> Result {
            const std::optional<ProgramTrace> trace = source(stop);
            if (!trace)
                return {};
            const auto run = ProgramLesson::play(*trace, options);
            return {run, (position ? *position : firstToShow(*run, before, stop)).stepIn(*run)};
        },
        [this, options, isNewRecording = !position](const Result& result) {
            const auto& [run, step] = result;
            m_isOutOfDate = m_isOutOfDate && !isNewRecording;
            if (isNewRecording && run->trace().hasRun()) {
                m_runBeforeEdit = {&player().lesson(), m_placeOptions, m_place ? m_place->run() : nullptr};
                m_isEditing = m_isEditing && !m_closesEditor;
            } else if (isNewRecording) {
                m_isEditing = isOnDraft();
            }
            if (isNewRecording && run->trace().ending != ProgramTrace::Ending::NotRun)
                m_buildCache.prepareFor(run->trace());
            emit changed();
            emit messagesOutdated();

            player().adopt(options, run, step);
            if (isNewRecording && run->trace().ending == ProgramTrace::Ending::NotRun)
                emit messageRaised(
                    tr("The source has changed on disk, so nothing was run. This is its new text: "
                       "press Run to run it."));
            explainEmptyDrawing(options, *run);
        },
        [this](const InputError& error) { showError(error); });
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
