#include "ui/teaching/present/lecture_editor.h"

#include "core/input_error.h"
#include "lecture/stop_defaults.h"
#include "practice/question_draw.h"
#include "ui/teaching/present/lecture_navigator.h"
#include "ui/teaching/present/question_dialog.h"
#include "ui/window/window_parts.h"
#include "ui_present_menu.h"

using namespace Qt::StringLiterals;

namespace rlab {

LectureEditor::LectureEditor(WindowParts& parts, const Ui::PresentMenu& menu, LectureNavigator& navigator)
    : m_parts(parts),
      m_undoAction(menu.actionUndoLecture),
      m_document(parts.session.lecture),
      m_navigator(navigator),
      m_jobs(parts.session.worker)
{
    connect(menu.actionAddStop, &QAction::triggered, this, &LectureEditor::addView);
    connect(menu.actionAddQuestion, &QAction::triggered, this, [this] { chooseQuestion(true); });
    connect(m_undoAction, &QAction::triggered, &m_document, &LectureDocument::undo);
    m_undoAction->setVisible(m_document.canUndo());
    connect(&m_document, &LectureDocument::changed, this,
            [this] { m_undoAction->setVisible(m_document.canUndo()); });
}

void LectureEditor::addView()
{
    changeStop([](const Stop&, const Stop& view, const RunPtr&) { return view; }, true);
}

void LectureEditor::useView()
{
    changeStop(
        [](const Stop& selected, Stop view, const RunPtr& sameRun) {
            view.title = selected.title;
            view.note = selected.note;
            // One of Predict's questions belongs to its run.
            if (sameRun || (selected.question && !selected.question->topic))
                view.question = selected.question;
            if (sameRun) {
                view.first = selected.first;
                view.last = selected.last;
            }
            return view;
        },
        false);
}

void LectureEditor::chooseQuestion(bool adds)
{
    const Player& player = m_parts.player();
    const std::optional<Stop> selected = adds ? std::nullopt : m_navigator.stop();
    if (!player.snapshot() || (!adds && !selected))
        return;
    m_jobs.submit(
        [selected, here = player.snapshot(), lesson = &player.lesson(),
         runs = m_document.runs()](const std::stop_token& cancel) {
            const RunPtr run =
                selected ? runs->runOf(*selected->lesson, selected->options, cancel) : here->run();
            if (!run)
                return QList<Question>();
            return nextQuestions((selected ? selected->lesson : lesson)->questionMakers(*run), *run,
                                 selected ? selected->first.stepIn(*run) : here->index());
        },
        [this, adds, current = selected ? selected->question : std::nullopt](const QList<Question>& offered) {
            auto* dialog = new QuestionDialog(offered, current, &m_parts.window);
            connect(dialog, &QuestionDialog::chosen, this,
                    [this, adds](const std::optional<StopQuestion>& question,
                                 const std::optional<Count>& step) { setQuestion(question, step, adds); });
            dialog->open();
        },
        [this](const InputError& error) { m_parts.notice.showError(error.message()); });
}

void LectureEditor::setQuestion(const std::optional<StopQuestion>& question, const std::optional<Count>& step,
                                bool adds)
{
    changeStop(
        [question, step, adds, runs = m_document.runs(),
         here = m_parts.player().snapshot()](const Stop& selected, const Stop& view, const RunPtr&) {
            Stop stop = adds ? view : selected;
            stop.question = question;
            if (step) {
                const RunPtr run = adds ? here->run() : runs->runOf(*stop.lesson, stop.options);
                stop.first = Position::lasting(*run->snapshot(*step));
                if (stop.last.stepIn(*run) < *step)
                    stop.last = stop.first;
                // Predict's questions are about the code and the stack.
                stop.view.panes = {PaneKind::Stage, PaneKind::Code, PaneKind::Stack};
            }
            if (adds) {
                stop.title = tr("A question");
                stop.last = stop.first;
            }
            return stop;
        },
        adds);
}

void LectureEditor::setEnd(End end, const std::optional<QString>& typed)
{
    changeStop(
        [end, typed, runs = m_document.runs()](Stop selected, const Stop& view, const RunPtr& sameRun) {
            if (!typed && !sameRun)
                throw InputError(tr("This stop belongs to a different run. Click the stop to open it, or press "
                                    "Use this view."));
            selected.*end = typed ? Position::parse(*typed) : view.first;
            const StopSpan span = StopSpan::of(selected, *runs);
            if ((selected.*end).kind == Position::Kind::Step)
                selected.*end =
                    Position::lasting(*span.run->snapshot(end == &Stop::first ? span.first : span.last));
            return selected;
        },
        false);
}

void LectureEditor::changeStop(const StopChange& how, bool adds)
{
    const Player& player = m_parts.player();
    if (!player.snapshot() || (!adds && !m_navigator.stop()))
        return;
    if (adds && m_document.lecture().stops.size() >= Lecture::maxStops) {
        m_parts.notice.showError(
            tr("A lecture may have at most %1 stops. Split it in two.").arg(Lecture::maxStops));
        return;
    }
    const Stop shown{defaultStopTitle(player.lesson(), *player.snapshot()),
                     {},
                     &player.lesson(),
                     player.options(),
                     {},
                     {Position::Kind::End},
                     player.stride(),
                     m_parts.session.view.view()};

    m_jobs.submit(
        [how, shown, here = player.snapshot(), runs = m_document.runs(),
         selected = m_navigator.stop().value_or(Stop())](const std::stop_token&) {
            Stop view = shown;
            view.options = selfContainedOptions(*shown.lesson, shown.options, *here->run());
            view.first = Position::lasting(*here);
            view.last = defaultStopEnd(*here, view.stride);
            const bool isSameRun = selected.lesson == shown.lesson &&
                                   (selected.options == shown.options || selected.options == view.options);
            runs->insert(*shown.lesson, isSameRun ? selected.options : view.options, here->run());
            return how(selected, view, isSameRun ? here->run() : nullptr);
        },
        [this, adds, index = m_navigator.index()](const Stop& stop) {
            Lecture lecture = m_document.lecture();
            const bool hasOtherQuestion =
                stop.question != (adds ? std::nullopt : lecture.stops.value(index).question);
            if (adds && m_navigator.stop() == stop) {
                m_parts.notice.showBriefly(tr("This view is already stop %1.").arg(m_navigator.index() + 1));
            } else if (adds) {
                const int added = m_navigator.index() + 1;
                lecture.stops.insert(added, stop);
                lecture.shareEqualOptions();
                m_document.change(lecture);
                m_navigator.select(added);
            } else if (index < lecture.stops.size()) {
                lecture.stops[index] = stop;
                lecture.shareEqualOptions();
                m_parts.notice.dismiss();
                m_document.change(lecture);
            }
            if (hasOtherQuestion)
                m_navigator.open(m_navigator.index());
        },
        [this](const InputError& error) {
            m_parts.notice.showError(error.message());
            emit changeFailed();
        });
}

void LectureEditor::setText(QString Stop::* field, const QString& text)
{
    Lecture lecture = m_document.lecture();
    if (!m_navigator.stop())
        return;
    lecture.stops[m_navigator.index()].*field = text;
    m_document.change(lecture,
                      (field == &Stop::title ? u"title"_s : u"note"_s) + QString::number(m_navigator.index()));
}

void LectureEditor::setLectureTitle(const QString& title)
{
    m_document.change({title, m_document.lecture().stops}, u"lecture"_s);
}

void LectureEditor::moveTo(int index)
{
    Lecture lecture = m_document.lecture();
    if (!m_navigator.stop() || index < 0 || index >= lecture.stops.size())
        return;
    m_jobs.cancel();
    lecture.stops.move(m_navigator.index(), index);
    m_document.change(lecture);
    m_navigator.select(index);
}

void LectureEditor::remove()
{
    Lecture lecture = m_document.lecture();
    if (!m_navigator.stop())
        return;
    m_jobs.cancel();
    lecture.stops.removeAt(m_navigator.index());
    m_document.change(lecture);
    m_parts.notice.showBriefly(tr("The stop is removed. %1 brings it back.")
                                   .arg(m_undoAction->shortcut().toString(QKeySequence::NativeText)));
}

} // namespace rlab
