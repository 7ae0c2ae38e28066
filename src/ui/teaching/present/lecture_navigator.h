#pragma once

#include "lecture/lecture_document.h"
#include "playback/worker.h"
#include "session/lecture_progress.h"

namespace Ui {
class PresentMenu;
}

namespace rlab {

struct WindowParts;

/// Moves through a lecture. Forward first reveals hidden elements, then steps, and at a stop's end opens the
/// next stop. Back undoes each of these. Outside the stop's range of steps, both are ordinary steps.
class LectureNavigator : public QObject {
    Q_OBJECT

public:
    LectureNavigator(WindowParts& parts, const Ui::PresentMenu& menu);

    /// Returns the index of the selected stop, or -1 if there is none.
    int index() const;
    std::optional<Stop> stop() const;
    /// Whether the window shows the run that the selected stop was opened on.
    bool isOnStopsRun() const;
    bool isIdle() const { return !m_jobs.isBusy() && m_presses.isEmpty(); }
    /// Returns a text such as "3 of 12".
    QString place() const;
    /// Returns a sentence that says what the next forward press will do.
    QString nextPress() const;

    struct Picture {
        const Lesson* lesson = nullptr;
        View view;
        Stride stride;
        /// Returns a span whose first step is the one to show. May block, and may throw InputError. Its run is
        /// null once a stop is requested.
        std::function<StopSpan(const std::stop_token&)> find;
        /// Whether the span's question, if it has one, is open.
        bool isAsking = false;
    };
    /// What the next forward press will show, if anything.
    std::optional<Picture> nextPicture() const;

    /// Selects the stop without opening it.
    void select(int index);
    /// Opens the stop at its first step, or with `atEnd` at its last step with everything revealed.
    void open(int index, bool atEnd = false);
    /// While presenting, repeated presses always lead back to a stop, even from outside its range.
    void setPresenting(bool presenting);
    /// Presses are queued, so none is lost.
    void press(bool forward);

signals:
    void changed();

private:
    enum class Response { PlainStep, OpenStop, Reveal, Answer, AskAgain, StepInStop, OpenNeighbour, Nothing };
    Response responseTo(bool forward) const;
    /// Returns the element that a press reveals, or hides again.
    std::optional<HiddenElement> elementToToggle(bool forward) const;
    /// Nothing unless the press asks or answers the stop's question, or leaves it while it is open.
    std::optional<Response> responseToQuestion(bool forward) const;
    void respond(bool forward);
    void setAsking(bool asking);
    void show(const Stop& stop, const StopSpan& span, bool atEnd);
    void restoreOpenedLesson() const;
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
