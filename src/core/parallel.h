#pragma once

#include <QThread>

#include <algorithm>
#include <atomic>
#include <functional>
#include <future>
#include <vector>

namespace rlab {

/// Calls `work` with each index below `count`, on all cores, lower indices first. No further call begins once
/// one has returned false. Waits for all that have begun, and then throws what one of them threw.
inline void forEachInParallel(int count, const std::function<bool(int index)>& work)
{
    std::atomic<int> next = 0;
    const auto takeTurns = [&] {
        try {
            for (int index = next++; index < count; index = next++) {
                if (!work(index))
                    next = count;
            }
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> workers(std::clamp(QThread::idealThreadCount(), 1, std::max(1, count)));
    std::ranges::generate(workers, [&takeTurns] { return std::async(std::launch::async, takeTurns); });
    std::ranges::for_each(workers, &std::future<void>::get);
}

} // namespace rlab
