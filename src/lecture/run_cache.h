#pragma once

#include "lessons/lesson.h"

#include <QMutex>

namespace rlab {

/// The runs of a lecture's stops, so that each is solved once however many stops show it. Any thread may use
/// it. Past about 500 MB, the runs that were used longest ago are forgotten.
class RunCache {
public:
    /// Solves, unless it has the run. Throws and may return null as Lesson::makeRun() does.
    RunPtr runOf(const Lesson& lesson, const Options& options, const std::stop_token& cancel = {});
    void insert(const Lesson& lesson, const Options& options, const RunPtr& run);

private:
    struct Entry {
        const Lesson* lesson;
        Options options;
        RunPtr run;
    };

    /// Null if there is none.
    RunPtr take(const Lesson& lesson, const Options& options);

    QMutex m_mutex;
    /// The one that was used last comes last.
    QList<Entry> m_entries;
};

using RunCachePtr = std::shared_ptr<RunCache>;

} // namespace rlab
