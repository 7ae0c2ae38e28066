#pragma once

#include "lessons/lesson.h"

#include <QMutex>

namespace rlab {

/// Caches the runs of a lecture's stops, so that each is made only once. Thread-safe. Above about 500 MB, the
/// least recently used runs are dropped.
class RunCache {
public:
    /// May block if the run is not cached. Throws and may return null like Lesson::makeRun().
    RunPtr runOf(const Lesson& lesson, const Options& options, const std::stop_token& cancel = {});
    void insert(const Lesson& lesson, const Options& options, const RunPtr& run);

private:
    struct Entry {
        const Lesson* lesson;
        Options options;
        RunPtr run;
    };

    /// Removes the run from the cache and returns it, or returns null.
    RunPtr take(const Lesson& lesson, const Options& options);

    QMutex m_mutex;
    /// The most recently used entry comes last.
    QList<Entry> m_entries;
};

using RunCachePtr = std::shared_ptr<RunCache>;

} // namespace rlab
