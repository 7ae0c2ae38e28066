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

/// The changes that can be made to a lecture. Those about a stop are about the selected one.
class LectureEditor : public QObject {
    Q_OBJECT

public:
    using End = Position Stop::*;

    LectureEditor(WindowParts& parts, const Ui::PresentMenu& menu, LectureNavigator& navigator);

    bool isIdle() const { return !m_jobs.isBusy(); }

    /// After the selected stop, from the step on show to the end of its run.
    void addView();
    /// Takes the lesson, the step size, the panes and what is hidden, and keeps the words.
    void useView();
    /// To the step on show, if `typed` is nothing.
    void setEnd(End end, const std::optional<QString>& typed);
    void setText(QString Stop::* field, const QString& text);
    void setLectureTitle(const QString& title);
    void moveTo(int index);
    void remove();

signals:
    /// The fields should show the stop as it still is.
    void refused();

private:
    /// Runs on the worker, and may throw InputError. `view` is what the window shows, as a stop.
    using StopChange = std::function<Stop(Stop selected, const Stop& view, const RunPtr& sameRun)>;
    void changeStop(const StopChange& how, bool adds);

    WindowParts& m_parts;
    QAction* m_undoAction;
    LectureDocument& m_document;
    LectureNavigator& m_navigator;
    LatestJobQueue m_jobs;
};

} // namespace rlab
