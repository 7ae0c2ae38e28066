#include "ui/teaching/present/lecture_navigator.h"

#include "core/input_error.h"
#include "ui/window/window_parts.h"
#include "ui_present_menu.h"

namespace rlab {

LectureNavigator::LectureNavigator(WindowParts& parts, const Ui::PresentMenu& menu)
    : m_parts(parts),
      m_menu(menu),
      m_document(parts.session.lecture),
      m_progress(parts.session.lectureProgress),
      m_jobs(parts.session.worker)
{
    connect(&parts.session.lessons, &OpenLessons::idle, this, &LectureNavigator::processPending);
    // The player that the presses wait for may have been replaced by one that is idle already.
    connect(&parts.session.lessons, &OpenLessons::currentChanged, this, &LectureNavigator::processPending,
            Qt::QueuedConnection);
    connect(&parts.lessonViews, &LessonViews::opening, this, &LectureNavigator::cancelOpening);
    connect(&parts.session.lessons, &OpenLessons::runChanged, this, &LectureNavigator::changed);
    connect(&parts.session.view, &ViewSettings::changed, this, &LectureNavigator::changed);
    connect(&m_document, &LectureDocument::changed, this, &LectureNavigator::followDocument);
    followDocument();
    connect(menu.actionNextStop, &QAction::triggered, this, [this] { open(index() + 1); });
    connect(menu.actionPreviousStop, &QAction::triggered, this, [this] { open(std::max(0, index() - 1)); });
}

void LectureNavigator::followDocument()
{
    for (QAction* action : {m_menu.actionNextStop, m_menu.actionPreviousStop})
        action->setVisible(!m_document.lecture().stops.isEmpty());
    if (!m_document.isOpen()) {
        cancelOpening();
        restoreOpenedLesson();
        m_progress.opened = {};
        m_progress.span = {};
        setAsking(false);
        m_parts.session.view.restoreOwnView();
    }
    emit changed();
}

int LectureNavigator::index() const
{
    return std::min(m_progress.index, static_cast<int>(m_document.lecture().stops.size()) - 1);
}

std::optional<Stop> LectureNavigator::stop() const
{
    return index() < 0 ? std::nullopt : std::optional(m_document.lecture().stops[index()]);
}

bool LectureNavigator::isOnStopsRun() const
{
    const std::optional<Stop> now = stop();
    const SnapshotPtr& snapshot = m_parts.player().snapshot();
    return now && snapshot && m_progress.isShowing(*now, snapshot->run());
}

QString LectureNavigator::place() const
{
    return tr("%1 of %2").arg(index() + 1).arg(m_document.lecture().stops.size());
}

void LectureNavigator::select(int index)
{
    m_progress.index = std::max(0, index);
    emit changed();
}

void LectureNavigator::setPresenting(bool presenting)
{
    m_isPresenting = presenting;
    emit changed();
}

void LectureNavigator::cancelOpening()
{
    m_jobs.cancel();
    m_presses.clear();
    m_parts.notice.endWait(this);
}

void LectureNavigator::open(int index, bool atEnd)
{
    if (index < 0 || index >= m_document.lecture().stops.size())
        return;
    const Stop stop = m_document.lecture().stops[index];
    const Player& player = m_parts.session.lessons.of(*stop.lesson).player();
    if (player.snapshot() && !player.isLoading() && player.options() == stop.options)
        m_document.runs()->insert(*stop.lesson, stop.options, player.snapshot()->run());
    m_progress.index = index;

    m_parts.notice.beginWait(this, tr("Calculating…"));
    m_jobs.cancel();
    m_jobs.submit([stop, runs = m_document.runs()](
                      const std::stop_token& cancel) { return StopSpan::of(stop, *runs, cancel); },
                  [this, stop, atEnd](const StopSpan& span) {
                      m_parts.notice.endWait(this);
                      // Presses must not go on behind a question about unsaved work.
                      const QList<bool> presses = std::exchange(m_presses, {});
                      m_parts.lessonViews.of(*stop.lesson).controls->confirmDiscard([this, stop, span, atEnd] {
                          show(stop, span, atEnd);
                      });
                      if (m_needsStride)
                          m_presses = presses;
                  },
                  [this, stop, index](const InputError& error) {
                      m_presses.clear();
                      m_parts.notice.endWait(this);
                      m_parts.notice.showError(aboutStop(index, stop.title, error.message()));
                  });
}

void LectureNavigator::show(const Stop& stop, const StopSpan& span, bool atEnd)
{
    if (stop.lesson != m_progress.opened.lesson)
        restoreOpenedLesson();
    m_progress.opened = stop;
    m_progress.span = span;
    m_needsStride = true;
    setAsking(!atEnd);
    const View view{stop.view.panes, atEnd ? HiddenElements() : hiddenInShownPanes(stop.view)};
    // Set the view twice: first so that nothing is drawn without it, and again because a change of lesson may
    // change the panes.
    m_parts.session.view.setLectureView(view);
    OpenLesson& lesson = m_parts.session.lessons.of(*stop.lesson);
    m_parts.lessonViews.of(*stop.lesson).controls->stopEditing();
    lesson.player().adopt(stop.options, span.run, atEnd ? span.last : span.first);
    m_parts.session.lessons.setCurrent(lesson);
    m_parts.session.view.setLectureView(view);
}

void LectureNavigator::setAsking(bool asking)
{
    m_progress.isAsking = asking;
    m_parts.runView.setStopQuestion({m_progress.span.run, m_progress.span.question, asking});
}

/// If the last opened stop left its lesson broken or in by-hand mode, loads the correct listing again.
void LectureNavigator::restoreOpenedLesson() const
{
    if (!m_progress.opened.lesson)
        return;
    Player& player = m_parts.session.lessons.of(*m_progress.opened.lesson).player();
    if (const Options correct = baseOptions(*m_progress.opened.lesson, m_progress.opened.options);
        correct != m_progress.opened.options && player.options() == m_progress.opened.options)
        player.load(correct, {});
}

void LectureNavigator::press(bool forward)
{
    if (!stop()) {
        respond(forward);
        return;
    }
    m_presses << forward;
    processPending();
}

void LectureNavigator::processPending()
{
    const auto isReady = [this] {
        return !m_jobs.isBusy() && m_parts.player().isIdle() && m_parts.player().snapshot();
    };
    if (isReady() && std::exchange(m_needsStride, false) && isOnStopsRun()) {
        m_parts.transport.setStride(m_progress.opened.stride);
        m_parts.player().setPauseStep(m_progress.span.last);
    }
    while (isReady() && !m_presses.isEmpty())
        respond(m_presses.takeFirst());
    if (stop())
        emit changed();
}

std::optional<HiddenElement> LectureNavigator::elementToToggle(bool forward) const
{
    const HiddenElements hidden = m_parts.session.view.view().hidden;
    std::optional<HiddenElement> found;
    for (const HiddenElement element : hiddenInShownPanes(stop().value_or(Stop()).view)) {
        if (hidden.contains(element) == forward && (!forward || !found))
            found = element;
    }
    return found;
}

std::optional<LectureNavigator::Response> LectureNavigator::responseToQuestion(bool forward) const
{
    const std::optional<Question>& question = m_progress.span.question;
    const Count& here = m_parts.player().snapshot()->index();
    if (!question || here > question->answerStep)
        return std::nullopt;
    if (m_progress.isAsking && here == question->step)
        return forward ? std::optional(Response::Answer) : std::nullopt;
    return forward ? std::nullopt : std::optional(Response::AskAgain);
}

LectureNavigator::Response LectureNavigator::responseTo(bool forward) const
{
    if (!stop() || !m_parts.player().snapshot())
        return Response::PlainStep;
    const Snapshot& here = *m_parts.player().snapshot();
    const bool hasNeighbour = forward ? index() + 1 < m_document.lecture().stops.size() : index() > 0;

    if (!isOnStopsRun() || here.index() < m_progress.span.first || here.index() > m_progress.span.last) {
        const bool wasOpened = m_progress.span.run && stop() == m_progress.opened;
        if (!m_isPresenting || (wasOpened && (forward ? !here.atEnd() : here.index() > 0)))
            return Response::PlainStep;
        return wasOpened && forward && hasNeighbour ? Response::OpenNeighbour : Response::OpenStop;
    }

    if (const std::optional<Response> response = responseToQuestion(forward))
        return *response;
    const bool isAtEdge = here.index() == (forward ? m_progress.span.last : m_progress.span.first);
    if ((isAtEdge || here.index() == m_progress.span.first) && !m_progress.span.question &&
        elementToToggle(forward))
        return Response::Reveal;
    if (!isAtEdge)
        return Response::StepInStop;
    if (hasNeighbour)
        return Response::OpenNeighbour;
    return m_isPresenting || here.atEnd() ? Response::Nothing : Response::PlainStep;
}

void LectureNavigator::respond(bool forward)
{
    Player& player = m_parts.player();
    switch (responseTo(forward)) {
    case Response::PlainStep: forward ? player.step() : player.stepBack(); break;
    case Response::OpenStop: open(index()); break;
    case Response::OpenNeighbour: open(index() + (forward ? 1 : -1), !forward); break;
    case Response::Reveal: {
        View view = m_parts.session.view.view();
        const HiddenElement element = elementToToggle(forward).value_or(HiddenElement::Code);
        if (view.hidden.erase(element) == 0)
            view.hidden.insert(element);
        m_parts.session.view.setLectureView(view);
        break;
    }
    case Response::Answer:
    case Response::AskAgain: {
        const Question question = m_progress.span.question.value_or(Question());
        const View& view = m_progress.opened.view;
        m_parts.session.view.setLectureView(
            {m_parts.session.view.view().panes, forward ? HiddenElements() : hiddenInShownPanes(view)});
        setAsking(!forward);
        // An animation on the way back would give the answer away.
        if (forward)
            player.go([step = question.answerStep](const Run&, const Count&) { return step; });
        else
            player.seek(question.step);
        break;
    }
    case Response::StepInStop:
        player.go(
            [forward, span = m_progress.span, stride = player.stride()](const Run& run, const Count& from) {
                return std::clamp(forward ? stepForward(run, from, stride) : stepBack(run, from, stride),
                                  span.question ? span.question->answerStep : span.first, span.last);
            });
        break;
    case Response::Nothing:
        if (forward)
            m_parts.notice.showBriefly(tr("That was the end of the lecture."));
        break;
    }
}

std::optional<LectureNavigator::Picture> LectureNavigator::nextPicture() const
{
    const Response response = responseTo(true);
    const Player& player = m_parts.player();
    if (response == Response::Nothing || !player.snapshot())
        return std::nullopt;
    if (response == Response::OpenStop || response == Response::OpenNeighbour) {
        const Stop next = m_document.lecture().stops[index() + (response == Response::OpenStop ? 0 : 1)];
        return Picture{next.lesson, next.view, next.stride,
                       [next, runs = m_document.runs()](const std::stop_token& cancel) {
                           return StopSpan::of(next, *runs, cancel);
                       },
                       true};
    }
    View view = m_parts.session.view.view();
    const SnapshotPtr here = player.snapshot();
    Count last = response == Response::StepInStop ? m_progress.span.last : here->run()->total().steps;
    if (response == Response::Reveal) {
        view.hidden.erase(elementToToggle(true).value_or(HiddenElement::Code));
        last = here->index();
    }
    const std::optional<Question> question = isOnStopsRun() ? m_progress.span.question : std::nullopt;
    const std::optional<Count> answerStep =
        question && response == Response::Answer ? std::optional(question->answerStep) : std::nullopt;
    if (answerStep)
        view.hidden.clear();
    return Picture{&player.lesson(), view, player.stride(),
                   [here, last, question, answerStep, stride = player.stride()](const std::stop_token&) {
                       const Count next = answerStep.value_or(
                           std::min(last, stepForward(*here->run(), here->index(), stride)));
                       return StopSpan{here->run(), next, next, question};
                   }};
}

QString LectureNavigator::nextPress() const
{
    switch (responseTo(true)) {
    case Response::OpenStop: return tr("The next press opens this stop.");
    case Response::OpenNeighbour:
        return tr("The next press opens %1.").arg(quoted(m_document.lecture().stops[index() + 1].title));
    case Response::Answer: return tr("The next press reveals the answer.");
    case Response::Nothing: return tr("This is the end of the lecture.");
    case Response::Reveal:
        if (elementToToggle(true) == HiddenElement::Code)
            return tr("The next press reveals the code.");
        return elementToToggle(true) == HiddenElement::Future ? tr("The next press reveals the future calls.")
                                                              : tr("The next press reveals the totals.");
    default: return tr("The next press takes a step.");
    }
}

} // namespace rlab
