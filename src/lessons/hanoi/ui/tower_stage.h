#pragma once

#include "lessons/hanoi/ui/disc_drag.h"
#include "lessons/hanoi/ui/tower_geometry.h"
#include "ui/stage/stage.h"

#include <QCoreApplication>

namespace rlab {

class DiscItem;

/// The stage of both tower puzzles. Its snapshots must also implement ShowsTowers. A gesture is a move such as
/// "AC", or "AA3" for an attempt to drag the covered disc 3. The stage does not check that a move is legal.
class TowerStage final : public Stage {
    Q_DECLARE_TR_FUNCTIONS(TowerStage)

public:
    TowerStage();

    bool takesKey(int key) const override;
    void pressKey(int key) override;
    Qt::CursorShape pointerShape() const override { return Qt::PointingHandCursor; }
    QString describeGesture(const QString& gesture) const override;
    QString gestureHelp() const override;

    /// Draws an arrow until the next step or gesture.
    void showMoveArrow(const TowerMove& move, bool isAllowed);
    const TowerGeometry& geometry() const { return m_geometry; }

private:
    /// Discs that go from one peg to another together.
    struct Flight {
        /// Ordered from bottom to top.
        QList<int> discs;
        DiscPlace from;
        DiscPlace to;
    };

    void arrange() override;
    QList<Flight> flights() const;
    void placeDisc(int disc, const QRectF& rect);
    void fly(const Flight& flight, qreal progress);
    void fade(const Flight& flight, qreal progress);

    void updateDrag(const std::function<std::optional<TowerMove>()>& action);
    std::optional<QPointF> draggedDiscPosition() const;
    const ShowsTowers& shown() const;
    bool showsFlight() const;
    int depthOfDisc(int disc) const;

    void paintBoard(QPainter& painter) const;
    void paintLastMovePath(QPainter& painter) const;
    void paintArrow(QPainter& painter) const;
    void paintTrustedBlock(QPainter& painter) const;
    void paintDiscCallout(QPainter& painter) const;

    TowerGeometry m_geometry;
    QList<DiscItem*> m_discs;
    QList<Flight> m_flights;
    Towers m_towers;

    /// The step that m_drag and m_arrow belong to.
    std::weak_ptr<const Snapshot> m_dragSnapshot;
    DiscDrag m_drag;
    int m_touchedDisc = 0;
    std::optional<std::pair<TowerMove, bool>> m_arrow;
    /// Where the user dropped a disc, and at which step.
    QPointF m_droppedAt;
    std::weak_ptr<const Snapshot> m_droppedIn;
};

} // namespace rlab
