#pragma once

#include "lecture/lecture_document.h"
#include "playback/worker.h"

namespace rlab {

class LectureTour;
struct WindowParts;

/// The changes that can be made to a lecture. Those about a stop are about the selected one.
class LectureEditor : public QObject {
    Q_OBJECT

public:
    using End = Position Stop::*;

    LectureEditor(WindowParts& parts, LectureDocument& document, LectureTour& tour);

    bool isSettled() const { return !m_channel.isBusy(); }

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
    /// Runs on the worker, and may throw Refusal. `view` is what the window shows, as a stop.
    using Rework = std::function<Stop(Stop selected, const Stop& view, const RunPtr& sameRun)>;
    void rework(const Rework& how, bool adds);

    WindowParts& m_parts;
    LectureDocument& m_document;
    LectureTour& m_tour;
    Channel m_channel;
};

} // namespace rlab
