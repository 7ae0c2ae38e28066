#pragma once

#include "lessons/hanoi/tower_geometry.h"
#include "stage/stage.h"

namespace rlab {

class DiscItem;
class TowerSnapshot;

/// The stage of both tower puzzles.
class TowerStage final : public Stage {
public:
    TowerStage();

private:
    /// Discs that go from one peg to another together.
    struct Flight {
        /// Bottom to top.
        QList<int> discs;
        DiscPlace from;
        DiscPlace to;
    };

    void arrange() override;
    QList<Flight> flights() const;
    void placeDisc(int disc, const QRectF& rect);
    void fly(const Flight& flight, qreal progress);
    void fade(const Flight& flight, qreal progress);

    const TowerSnapshot& shown() const;
    bool showsFlight() const;
    int depthOfDisc(int disc) const;

    void paintBoard(QPainter& painter) const;
    void paintTrail(QPainter& painter) const;
    void paintTrustedBlock(QPainter& painter) const;
    void paintDiscCallout(QPainter& painter) const;

    TowerGeometry m_geometry;
    QList<DiscItem*> m_discs;
    QList<Flight> m_flights;
};

} // namespace rlab
