#include "lecture/run_cache.h"

namespace rlab {

RunPtr RunCache::take(const Lesson& lesson, const Options& options)
{
    const auto found = std::ranges::find_if(
        m_entries, [&](const Entry& entry) { return entry.lesson == &lesson && entry.options == options; });
    return found == m_entries.end() ? nullptr : m_entries.takeAt(found - m_entries.begin()).run;
}

RunPtr RunCache::runOf(const Lesson& lesson, const Options& options, const std::stop_token& cancel)
{
    QMutexLocker locker(&m_mutex);
    RunPtr run = take(lesson, options);
    locker.unlock();
    if (!run)
        run = lesson.makeRun(options, cancel);
    if (run)
        insert(lesson, options, run);
    return run;
}

void RunCache::insert(const Lesson& lesson, const Options& options, const RunPtr& run)
{
    constexpr qint64 maxBytes = 500'000'000;
    const QMutexLocker locker(&m_mutex);
    take(lesson, options);
    m_entries << Entry{&lesson, options, run};
    qint64 bytes = 0;
    for (const Entry& entry : std::as_const(m_entries))
        bytes += entry.run->estimatedBytes();
    while (bytes > maxBytes && m_entries.size() > 1)
        bytes -= m_entries.takeFirst().run->estimatedBytes();
}

} // namespace rlab
