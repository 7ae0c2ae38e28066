#pragma once

#include "lecture/lecture_document.h"
#include "playback/worker.h"

namespace rlab {

struct WindowParts;

/// Leads the window through a lecture. Forward reveals, then steps, and past a stop's end opens the
/// next; back undoes each of those. Away from the stop's stretch of its run, both are plain steps.
class LectureTour : public QObject {
    Q_OBJECT

public:
    LectureTour(WindowParts& parts, const LectureDocument& document);

    /// Of the selected stop, or -1 if there is none.
    int index() const;
    std::optional<Stop> stop() const;
    /// Whether the window shows the run that the selected stop was opened on.
    bool isOnStopsRun() const;
    bool isSettled() const { return !m_channel.isBusy() && m_presses.isEmpty(); }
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
    /// What takes the tour of a new window, which has the lecture open, to the same stop.
    std::function<void(LectureTour&)> handOver() const;

signals:
    void changed();

private:
    enum class Response { PlainStep, OpenStop, Reveal, StepInStop, OpenNeighbour, Nothing };
    Response responseTo(bool forward) const;
    /// The secret that a press reveals, or hides again.
    std::optional<Secret> secretFor(bool forward) const;
    void respond(bool forward);
    void show(const Stop& stop, const StopSpan& span, bool atEnd);
    void mendLastStop() const;
    void cancelOpening();
    void catchUp();

    WindowParts& m_parts;
    const LectureDocument& m_document;
    int m_index = 0;
    /// The stop as it was when it was opened.
    Stop m_opened;
    StopSpan m_span;
    bool m_needsStride = false;
    bool m_isPresenting = false;
    QList<bool> m_presses;
    Channel m_channel;
};

} // namespace rlab
