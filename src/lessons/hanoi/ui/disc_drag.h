#pragma once

#include "lessons/hanoi/model/towers.h"

#include <QPointF>

namespace rlab {

/// Tracks the disc that the user is moving. A disc is dragged, or picked up and put down with two clicks or
/// keys.
class DiscDrag {
public:
    /// The peg whose top disc has been picked up.
    std::optional<Peg> peg() const { return m_peg; }
    /// Where that disc has been dragged to.
    std::optional<QPointF> draggedTo() const { return m_draggedTo; }

    // These two return the move that they complete, if any.
    std::optional<TowerMove> touch(Peg peg, const Towers& towers, QPointF point = {})
    {
        if (m_peg)
            return putOn(peg);
        if (towers.topOf(peg) == 0)
            return TowerMove{peg, peg};
        m_peg = peg;
        m_touchedAt = point;
        return std::nullopt;
    }

    std::optional<TowerMove> releaseOver(Peg peg) { return m_draggedTo ? putOn(peg) : std::nullopt; }

    void drag(QPointF point)
    {
        constexpr qreal dragThreshold = 8;
        if (m_peg && (m_draggedTo || (point - m_touchedAt).manhattanLength() > dragThreshold))
            m_draggedTo = point;
    }

private:
    /// Putting a disc back on its own peg is not a move.
    std::optional<TowerMove> putOn(Peg peg)
    {
        const Peg from = m_peg.value_or(peg);
        *this = {};
        return from == peg ? std::nullopt : std::optional(TowerMove{from, peg});
    }

    std::optional<Peg> m_peg;
    std::optional<QPointF> m_draggedTo;
    QPointF m_touchedAt;
};

} // namespace rlab
