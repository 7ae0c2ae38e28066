#pragma once

#include "lecture/lecture_document.h"
#include "playback/worker.h"
#include "session/lecture_progress.h"

namespace Ui {
class PresentMenu;
}

namespace rlab {

struct WindowParts;

/// Leads the window through a lecture. Forward reveals, then steps, and past a stop's end opens the
/// next; back undoes each of those. Away from the stop's stretch of its run, both are plain steps.
class LectureNavigator : public QObject {
    Q_OBJECT

public:
    LectureNavigator(WindowParts& parts, const Ui::PresentMenu& menu);

    /// Of the selected stop, or -1 if there is none.
    int index() const;
    std::optional<Stop> stop() const;
    /// Whether the window shows the run that the selected stop was opened on.
    bool isOnStopsRun() const;
    bool isIdle() const { return !m_jobs.isBusy() && m_presses.isEmpty(); }
    /// "3 of 12"
    QString place() const;
    /// What forward will do, as a sentence.
    QString nextPress() const;

    /// Leaves the window as it is.
    void select(int index);
    /// At its start; or at its end, with everything revealed.
    void open(int index, bool atEnd = false);
    /// While presenting, the clicker always finds its way back into the lecture.
    void setPresenting(bool presenting);
    /// No press is lost, however quickly they come.
    void press(bool forward);

signals:
    void changed();

private:
    enum class Response { PlainStep, OpenStop, Reveal, StepInStop, OpenNeighbour, Nothing };
    Response responseTo(bool forward) const;
    /// The secret that a press reveals, or hides again.
    std::optional<HiddenElement> elementToToggle(bool forward) const;
    void respond(bool forward);
    void show(const Stop& stop, const StopSpan& span, bool atEnd);
    void repairLastStop() const;
    void followDocument();
    void cancelOpening();
    void processPending();

    WindowParts& m_parts;
    const Ui::PresentMenu& m_menu;
    const LectureDocument& m_document;
    LectureProgress& m_progress;
    bool m_needsStride = false;
    bool m_isPresenting = false;
    QList<bool> m_presses;
    LatestJobQueue m_jobs;
};

} // namespace rlab
