#pragma once

#include "tracing/values/data_history.h"

namespace rlab {

/// Sums up the records that give a call one argument, so that equal arguments get equal numbers. A copy counts
/// by what it holds, and older data by which object it is.
class ArgumentHash {
public:
    /// Objects after `olderObjects` are made for this argument.
    ArgumentHash(const DataHistory& history, int olderObjects)
        : m_history(&history), m_olderObjects(olderObjects)
    {
    }

    /// The history must have the record already.
    void add(const Record& record);
    void add(const Value& value);

    /// Whether it is a string, which counts by its letters whichever object has them.
    bool isText(const Value& value) const;
    quint64 result() const { return m_hash; }
    /// Whether the whole argument is known.
    bool isExact() const { return m_isExact; }
    /// Whether it leads to data that something else may change.
    bool isShared() const { return m_isShared; }

    static quint64 mixed(quint64 hash, quint64 number)
    {
        hash = (hash ^ number) * 0x9e3779b97f4a7c15U;
        return (hash ^ (hash >> 29U)) + 1;
    }

private:
    void mix(quint64 number) { m_hash = mixed(m_hash, number); }

    const DataHistory* m_history;
    int m_olderObjects;
    quint64 m_hash = 1;
    bool m_isExact = true;
    bool m_isShared = false;
};

} // namespace rlab
