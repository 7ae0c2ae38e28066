#pragma once

#include <QtGlobal>

#include <span>
#include <vector>

namespace rlab {

/// A point in a run: a position in its records. What the records before it say has happened.
using Moment = int;

/// Finds the latest record about a key of an owner, such as a cell of an object. It takes eight bytes for each.
class ChangeIndex {
public:
    struct Entry {
        int key;
        /// The position of the record.
        Moment moment;

        auto operator<=>(const Entry&) const = default;
    };
    static constexpr Moment never = -1;

    void reserve(qsizetype count) { m_added.reserve(count); }
    /// Add the records in order, and then call finish().
    void add(int owner, int key, Moment moment) { m_added.push_back({owner, {key, moment}}); }
    void finish();

    /// Sorted by key, and then by moment.
    std::span<const Entry> entriesOf(int owner) const;
    /// Those with keys from `firstKey` up to, but not including, `endKey`.
    std::span<const Entry> entriesOf(int owner, int firstKey, int endKey) const;
    Moment latest(int owner, int key, Moment before) const;

private:
    std::vector<std::pair<int, Entry>> m_added;
    std::vector<Entry> m_entries;
    /// Where each owner's entries begin.
    std::vector<int> m_starts;
};

} // namespace rlab
