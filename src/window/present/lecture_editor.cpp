#include "window/present/lecture_editor.h"

#include "trace/refusal.h"
#include "ui_main_window.h"
#include "window/present/lecture_tour.h"
#include "window/window_parts.h"

using namespace Qt::StringLiterals;

namespace rlab {

LectureEditor::LectureEditor(WindowParts& parts, LectureDocument& document, LectureTour& tour)
    : m_parts(parts), m_document(document), m_tour(tour), m_channel(parts.worker)
{
    connect(parts.ui.actionAddStop, &QAction::triggered, this, &LectureEditor::addView);
    connect(parts.ui.actionUndoLecture, &QAction::triggered, &document, &LectureDocument::undo);
}

void LectureEditor::addView()
{
    if (m_document.lecture().stops.size() >= Lecture::mostStops)
        m_parts.notice.complain(
            tr("A lecture may have at most %1 stops. Split it in two.").arg(Lecture::mostStops));
    else
        rework([](const Stop&, const Stop& view, const RunPtr&) { return view; }, true);
}

void LectureEditor::useView()
{
    rework(
        [](const Stop& selected, Stop view, const RunPtr& sameRun) {
            view.title = selected.title;
            view.note = selected.note;
            if (sameRun) {
                view.first = selected.first;
                view.last = selected.last;
            }
            return view;
        },
        false);
}

void LectureEditor::setEnd(End end, const std::optional<QString>& typed)
{
    rework(
        [end, typed, runs = m_document.runs()](Stop selected, const Stop& view, const RunPtr& sameRun) {
            if (!typed && !sameRun)
                throw Refusal(tr("The window shows another run than this stop's. Click the stop to open it, or "
                                 "press Use this view."));
            selected.*end = typed ? Position::parse(*typed) : view.first;
            const StopSpan span = StopSpan::of(selected, *runs);
            if ((selected.*end).kind == Position::Kind::Step)
                selected.*end =
                    Position::lasting(*span.run->snapshot(end == &Stop::first ? span.first : span.last));
            return selected;
        },
        false);
}

void LectureEditor::rework(const Rework& how, bool adds)
{
    const Player& player = m_parts.player();
    if (!player.snapshot() || (!adds && !m_tour.stop()))
        return;
    const Stop shown{m_parts.workspace.headline(),
                     {},
                     &player.lesson(),
                     player.options(),
                     {},
                     {Position::Kind::End},
                     player.stride(),
                     m_parts.layout.view()};

    m_channel.attempt(
        [how, shown, here = player.snapshot(), runs = m_document.runs(),
         selected = m_tour.stop().value_or(Stop())](const std::stop_token&) {
            Stop view = shown;
            view.options = shown.lesson->selfContained(shown.options, *here->run());
            view.first = Position::lasting(*here);
            const bool isSameRun = selected.lesson == shown.lesson &&
                                   (selected.options == shown.options || selected.options == view.options);
            runs->insert(*shown.lesson, isSameRun ? selected.options : view.options, here->run());
            return how(selected, view, isSameRun ? here->run() : nullptr);
        },
        [this, adds, index = m_tour.index()](const Stop& stop) {
            Lecture lecture = m_document.lecture();
            if (adds && m_tour.stop() == stop) {
                m_parts.notice.inform(tr("This view is already stop %1.").arg(m_tour.index() + 1));
            } else if (adds) {
                const int added = m_tour.index() + 1;
                lecture.stops.insert(added, stop);
                lecture.shareEqualOptions();
                m_document.change(lecture);
                m_tour.select(added);
            } else if (index < lecture.stops.size()) {
                lecture.stops[index] = stop;
                lecture.shareEqualOptions();
                m_parts.notice.dismiss();
                m_document.change(lecture);
            }
        },
        [this](const Refusal& refusal) {
            m_parts.notice.complain(refusal.message());
            emit refused();
        });
}

void LectureEditor::setText(QString Stop::* field, const QString& text)
{
    Lecture lecture = m_document.lecture();
    if (!m_tour.stop())
        return;
    lecture.stops[m_tour.index()].*field = text;
    m_document.change(lecture,
                      (field == &Stop::title ? u"title"_s : u"note"_s) + QString::number(m_tour.index()));
}

void LectureEditor::setLectureTitle(const QString& title)
{
    m_document.change({title, m_document.lecture().stops}, u"lecture"_s);
}

void LectureEditor::moveTo(int index)
{
    Lecture lecture = m_document.lecture();
    if (!m_tour.stop() || index < 0 || index >= lecture.stops.size())
        return;
    m_channel.cancel();
    lecture.stops.move(m_tour.index(), index);
    m_document.change(lecture);
    m_tour.select(index);
}

void LectureEditor::remove()
{
    Lecture lecture = m_document.lecture();
    if (!m_tour.stop())
        return;
    m_channel.cancel();
    lecture.stops.removeAt(m_tour.index());
    m_document.change(lecture);
    m_parts.notice.inform(
        tr("The stop is removed. %1 brings it back.")
            .arg(m_parts.ui.actionUndoLecture->shortcut().toString(QKeySequence::NativeText)));
}

} // namespace rlab
