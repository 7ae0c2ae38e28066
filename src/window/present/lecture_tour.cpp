#include "window/present/lecture_tour.h"

#include "trace/refusal.h"
#include "ui_main_window.h"
#include "window/window_parts.h"

namespace rlab {
namespace {

/// Revealing what no pane would show is a press that does nothing.
Secrets secretsOnShow(const View& view)
{
    using enum PaneKind;
    const QMap<Secret, Panes> shownBy{
        {Secret::Code, {Code}}, {Secret::Future, {Tree}}, {Secret::Totals, {Counters, PaneKind::Growth, Tree}}};
    Secrets secrets = view.hidden;
    std::erase_if(secrets, [&](Secret secret) {
        return std::ranges::find_first_of(view.panes, shownBy[secret]) == view.panes.end();
    });
    return secrets;
}

} // namespace

LectureTour::LectureTour(WindowParts& parts, const LectureDocument& document)
    : m_parts(parts), m_document(document), m_channel(parts.worker)
{
    connect(&parts.desks, &Desks::settled, this, &LectureTour::catchUp);
    connect(&parts.desks, &Desks::opening, this, &LectureTour::cancelOpening);
    connect(&parts.desks, &Desks::runChanged, this, &LectureTour::changed);
    connect(&parts.layout, &PaneLayout::hiddenChanged, this, &LectureTour::changed);
    connect(&document, &LectureDocument::changed, this, [this] {
        if (!m_document.isOpen()) {
            cancelOpening();
            m_presses.clear();
            mendLastStop();
            m_opened = {};
            m_span = {};
            m_parts.layout.restoreOwnView();
        }
        emit changed();
    });
    connect(parts.ui.actionNextStop, &QAction::triggered, this, [this] { open(index() + 1); });
    connect(parts.ui.actionPreviousStop, &QAction::triggered, this, [this] { open(std::max(0, index() - 1)); });
}

int LectureTour::index() const
{
    return std::min(m_index, static_cast<int>(m_document.lecture().stops.size()) - 1);
}

std::optional<Stop> LectureTour::stop() const
{
    return index() < 0 ? std::nullopt : std::optional(m_document.lecture().stops[index()]);
}

bool LectureTour::isOnStopsRun() const
{
    const std::optional<Stop> now = stop();
    const SnapshotPtr& snapshot = m_parts.player().snapshot();
    return now && snapshot && snapshot->run() == m_span.run && now->lesson == m_opened.lesson &&
           now->options == m_opened.options && now->first == m_opened.first && now->last == m_opened.last;
}

QString LectureTour::place() const
{
    return tr("%1 of %2").arg(index() + 1).arg(m_document.lecture().stops.size());
}

void LectureTour::select(int index)
{
    m_index = std::max(0, index);
    emit changed();
}

void LectureTour::setPresenting(bool presenting)
{
    m_isPresenting = presenting;
    emit changed();
}

void LectureTour::cancelOpening()
{
    m_channel.cancel();
    m_parts.notice.endWait(this);
}

void LectureTour::open(int index, bool atEnd)
{
    if (index < 0 || index >= m_document.lecture().stops.size())
        return;
    const Stop stop = m_document.lecture().stops[index];
    const Player& player = m_parts.desks.of(*stop.lesson).player();
    if (player.snapshot() && player.options() == stop.options)
        m_document.runs()->insert(*stop.lesson, stop.options, player.snapshot()->run());
    m_index = index;

    m_parts.notice.announceWait(this, tr("Working it out…"));
    m_channel.cancel();
    m_channel.attempt(
        [stop, runs = m_document.runs()](const std::stop_token& cancel) {
            return StopSpan::of(stop, *runs, cancel);
        },
        [this, stop, atEnd](const StopSpan& span) {
            m_parts.notice.endWait(this);
            LessonDesk& desk = m_parts.desks.of(*stop.lesson);
            if (desk.controls().hasUnsavedWork())
                m_presses.clear();
            desk.controls().whenWorkIsSafe([this, stop, span, atEnd] { show(stop, span, atEnd); });
        },
        [this, stop, index](const Refusal& refusal) {
            m_presses.clear();
            m_parts.notice.endWait(this);
            m_parts.notice.complain(aboutStop(index, stop.title, refusal.message()));
        });
}

void LectureTour::show(const Stop& stop, const StopSpan& span, bool atEnd)
{
    if (stop.lesson != m_opened.lesson)
        mendLastStop();
    m_opened = stop;
    m_span = span;
    m_needsStride = true;
    const View view{stop.view.panes, atEnd ? Secrets() : secretsOnShow(stop.view)};
    // Before, so that no picture is made without it, and after, since a change of lesson may change the panes.
    m_parts.layout.setView(view);
    LessonDesk& desk = m_parts.desks.of(*stop.lesson);
    desk.controls().putToolsAway();
    desk.player().adopt(stop.options, span.run, atEnd ? span.last : span.first);
    m_parts.desks.show(desk);
    m_parts.layout.setView(view);
}

/// A lesson that the lecture has broken is not left that way.
void LectureTour::mendLastStop() const
{
    if (!m_opened.lesson)
        return;
    Player& player = m_parts.desks.of(*m_opened.lesson).player();
    if (const Options sound = m_opened.lesson->sound(m_opened.options);
        sound != m_opened.options && player.options() == m_opened.options)
        player.load(sound, {});
}

std::function<void(LectureTour&)> LectureTour::handOver() const
{
    return [index = index(), opened = m_opened, isOnStop = isOnStopsRun()](LectureTour& next) {
        next.m_opened = opened;
        isOnStop ? next.open(index) : next.select(index);
    };
}

void LectureTour::press(bool forward)
{
    if (!stop()) {
        respond(forward);
        return;
    }
    m_presses << forward;
    catchUp();
}

void LectureTour::catchUp()
{
    const auto isReady = [this] {
        return !m_channel.isBusy() && m_parts.player().isSettled() && m_parts.player().snapshot();
    };
    if (isReady() && std::exchange(m_needsStride, false) && isOnStopsRun()) {
        m_parts.transport.setStride(m_opened.stride);
        m_parts.player().setPauseStep(m_span.last);
    }
    while (isReady() && !m_presses.isEmpty())
        respond(m_presses.takeFirst());
    if (stop())
        emit changed();
}

std::optional<Secret> LectureTour::secretFor(bool forward) const
{
    const Secrets hidden = m_parts.layout.view().hidden;
    std::optional<Secret> found;
    for (const Secret secret : secretsOnShow(stop().value_or(Stop()).view)) {
        if (hidden.contains(secret) == forward && (!forward || !found))
            found = secret;
    }
    return found;
}

LectureTour::Response LectureTour::responseTo(bool forward) const
{
    if (!stop() || !m_parts.player().snapshot())
        return Response::PlainStep;
    const Snapshot& here = *m_parts.player().snapshot();
    const bool hasNeighbour = forward ? index() + 1 < m_document.lecture().stops.size() : index() > 0;

    if (!isOnStopsRun() || here.index() < m_span.first || here.index() > m_span.last) {
        const bool wasOpened = m_span.run && stop() == m_opened;
        if (!m_isPresenting || (wasOpened && (forward ? !here.atEnd() : here.index() > 0)))
            return Response::PlainStep;
        return wasOpened && forward && hasNeighbour ? Response::OpenNeighbour : Response::OpenStop;
    }

    const bool isAtEdge = here.index() == (forward ? m_span.last : m_span.first);
    if ((isAtEdge || here.index() == m_span.first) && secretFor(forward))
        return Response::Reveal;
    if (!isAtEdge)
        return Response::StepInStop;
    if (hasNeighbour)
        return Response::OpenNeighbour;
    return m_isPresenting || here.atEnd() ? Response::Nothing : Response::PlainStep;
}

void LectureTour::respond(bool forward)
{
    Player& player = m_parts.player();
    switch (responseTo(forward)) {
    case Response::PlainStep: forward ? player.step() : player.stepBack(); break;
    case Response::OpenStop: open(index()); break;
    case Response::OpenNeighbour: open(index() + (forward ? 1 : -1), !forward); break;
    case Response::Reveal: {
        View view = m_parts.layout.view();
        const Secret secret = secretFor(forward).value_or(Secret::Code);
        if (view.hidden.erase(secret) == 0)
            view.hidden.insert(secret);
        m_parts.layout.setView(view);
        break;
    }
    case Response::StepInStop:
        player.go([forward, span = m_span, stride = player.stride()](const Run& run, const Count& from) {
            return std::clamp(forward ? stepForward(run, from, stride) : stepBack(run, from, stride),
                              span.first, span.last);
        });
        break;
    case Response::Nothing:
        if (forward)
            m_parts.notice.inform(tr("That was the end of the lecture."));
        break;
    }
}

QString LectureTour::nextPress() const
{
    switch (responseTo(true)) {
    case Response::OpenStop: return tr("The next press opens this stop.");
    case Response::OpenNeighbour:
        return tr("The next press opens %1.").arg(quoted(m_document.lecture().stops[index() + 1].title));
    case Response::Nothing: return tr("This is the end of the lecture.");
    case Response::Reveal:
        if (secretFor(true) == Secret::Code)
            return tr("The next press reveals the code.");
        return secretFor(true) == Secret::Future ? tr("The next press reveals the future calls.")
                                                 : tr("The next press reveals the totals.");
    default: return tr("The next press takes a step.");
    }
}

} // namespace rlab
