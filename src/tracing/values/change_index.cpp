#include "tracing/values/change_index.h"

#include <algorithm>
#include <numeric>

namespace rlab {

void ChangeIndex::finish()
{
    int lastOwner = 0;
    for (const auto& [owner, entry] : m_added)
        lastOwner = std::max(lastOwner, owner);
    m_starts.assign(lastOwner + 3, 0);
    for (const auto& [owner, entry] : m_added)
        ++m_starts[owner + 2];
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_entries.resize(m_added.size());
    for (const auto& [owner, entry] : m_added)
        m_entries[m_starts[owner + 1]++] = entry;
    m_added = decltype(m_added)();

    for (int owner = 0; owner <= lastOwner; ++owner) {
        const std::span entries(m_entries.begin() + m_starts[owner], m_entries.begin() + m_starts[owner + 1]);
        if (!std::ranges::is_sorted(entries, {}, &Entry::key))
            std::ranges::stable_sort(entries, {}, &Entry::key);
    }
}

std::span<const ChangeIndex::Entry> ChangeIndex::entriesOf(int owner) const
{
    if (owner + 1 >= std::ssize(m_starts))
        return {};
    return {m_entries.begin() + m_starts[owner], m_entries.begin() + m_starts[owner + 1]};
}

std::span<const ChangeIndex::Entry> ChangeIndex::entriesOf(int owner, int firstKey, int endKey) const
{
    const std::span<const Entry> all = entriesOf(owner);
    const auto first = std::ranges::lower_bound(all, firstKey, {}, &Entry::key);
    return {first, std::ranges::lower_bound(first, all.end(), endKey, {}, &Entry::key)};
}

Moment ChangeIndex::latest(int owner, int key, Moment before) const
{
    const std::span<const Entry> entries = entriesOf(owner);
    const auto next = std::ranges::lower_bound(entries, Entry{key, before});
    return next != entries.begin() && std::prev(next)->key == key ? std::prev(next)->moment : never;
}

} // namespace rlab
