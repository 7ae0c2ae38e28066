#pragma once

#include "lecture/lecture_document.h"
#include "playback/worker.h"

class QAction;

namespace Ui {
class PresentMenu;
}

namespace rlab {

class LectureNavigator;
struct WindowParts;

/// Edits the open lecture. Functions that change a stop change the selected stop.
class LectureEditor : public QObject {
    Q_OBJECT

public:
    using End = Position Stop::*;

    LectureEditor(WindowParts& parts, const Ui::PresentMenu& menu, LectureNavigator& navigator);

    bool isIdle() const { return !m_jobs.isBusy(); }

    /// Adds a stop after the selected one. It begins at the current step.
    void addView();
    /// Copies the window's lesson, step size, panes and hidden elements into the stop. Keeps its title and
    /// note.
    void useView();
    /// Asks for a question, for the selected stop or with `adds` for a new one at the current step.
    void chooseQuestion(bool adds);
    /// Sets the stop's first or last position to `typed`, or to the current step if `typed` has no value.
    void setEnd(End end, const std::optional<QString>& typed);
    void setText(QString Stop::* field, const QString& text);
    void setLectureTitle(const QString& title);
    void moveTo(int index);
    void remove();

signals:
    /// A change failed, so the fields should show the unchanged stop again.
    void changeFailed();

private:
    /// Runs on the worker, and may throw InputError. `view` is what the window shows, as a stop.
    using StopChange = std::function<Stop(Stop selected, const Stop& view, const RunPtr& sameRun)>;
    void setQuestion(const std::optional<StopQuestion>& question, const std::optional<Count>& step, bool adds);
    void changeStop(const StopChange& how, bool adds);

    WindowParts& m_parts;
    QAction* m_undoAction;
    LectureDocument& m_document;
    LectureNavigator& m_navigator;
    LatestJobQueue m_jobs;
};

} // namespace rlab
