#pragma once

#include "ui/theme/theme.h"

#include <QPainterPath>

namespace rlab {

/// Where a disc is: on peg 0 to 2, with `slot` discs beneath it.
struct DiscPlace {
    int peg = 0;
    int slot = 0;
};

/// The positions of everything on the tower stage.
class TowerGeometry {
public:
    TowerGeometry() = default;
    TowerGeometry(const QRectF& scene, int discs, const Theme& theme);

    qreal pegX(int peg) const { return m_board.left() + m_board.width() * (2 * peg + 1) / 6; }
    /// Returns the peg nearest to `x`.
    int pegAt(qreal x) const
    {
        return std::clamp(static_cast<int>(3 * (x - m_board.left()) / m_board.width()), 0, 2);
    }
    QRectF pegRect(int peg) const;
    QRectF baseRect() const { return m_board; }
    /// The free space above the pegs, through which discs travel.
    QRectF flightArea() const { return m_flightArea; }
    QRectF namesRow() const { return m_namesRow; }
    QRectF statesRow() const { return m_statesRow; }

    /// The distance from the underside of one disc to that of the next.
    qreal pitch() const { return m_pitch; }
    /// The middle of the underside of a disc at `place`.
    QPointF seat(DiscPlace place) const { return {pegX(place.peg), m_board.top() - place.slot * m_pitch}; }
    /// `squash` flattens a block of discs that is too tall for flightArea().
    QRectF discRect(int disc, QPointF seat, qreal squash = 1) const;

    /// The path of a disc's seat() from one place to another: up the peg, across, and down.
    QPainterPath flightPath(DiscPlace from, DiscPlace to) const;
    /// The same, from the point where the user dropped the disc.
    QPainterPath dropPath(QPointF from, DiscPlace to) const;

private:
    int m_discs = 1;
    qreal m_pitch = 0;
    qreal m_pegWidth = 0;
    QRectF m_board;
    QRectF m_flightArea;
    QRectF m_namesRow;
    QRectF m_statesRow;
};

} // namespace rlab
