#pragma once

#include "lecture/lecture.h"

namespace rlab {

/// How far the user has come in the open lecture.
struct LectureProgress {
    /// The index of the selected stop. It may be past the end, once stops have been removed.
    int index = 0;
    /// The stop that was last opened, as it was then, and its run.
    Stop opened;
    StopSpan span;
    /// Whether that stop's question has yet to be answered.
    bool isAsking = false;
    /// Whether the next window must open the selected stop.
    bool needsOpening = false;
    /// The note stays covered after presenting, since the window may still be on the projector.
    bool isNoteCovered = false;

    /// Whether `run` is that of `stop`, and the stop's range has not changed since it was opened.
    bool isShowing(const Stop& stop, const RunPtr& run) const
    {
        return run == span.run && stop.lesson == opened.lesson && stop.options == opened.options &&
               stop.first == opened.first && stop.last == opened.last && stop.question == opened.question;
    }
};

} // namespace rlab
