#pragma once

#include "lessons/maze/ui/maze_overview.h"
#include "ui/stage/stage.h"

#include <QCoreApplication>

namespace rlab {

class MazeStage final : public Stage {
    Q_DECLARE_TR_FUNCTIONS(MazeStage)

public:
    MazeStage();

    bool canZoom() const override;
    std::optional<KeyGrid> keyGrid() const override;

    /// Convert between scene and cell coordinates. (0.5, 0.5) is the centre of the first cell.
    QPointF toCells(QPointF point) const { return (point - m_view.origin) / m_view.cell; }
    QPointF fromCells(QPointF cells) const { return m_view.origin + cells * m_view.cell; }
    /// Where the explorer is drawn at this instant, in cells, and their angle clockwise from north.
    QPointF explorerPlace() const { return m_explorerPlace; }
    qreal explorerAngle() const { return m_explorerAngle; }

private:
    void arrange() override;
    qreal maxZoom() const override;
    QRectF window() const override;
    QSizeF wholeSize() const override;
    Camera closeUp(const Snapshot& snapshot) const override;

    const MazeSnapshot& shown() const;
    bool hasRoomForLegend() const;
    /// The bounds of the grid and the start spot, in cells.
    QRect extent() const;
    qreal wholeCell() const;
    void arrangeGround();
    void arrangeExplorer();

    void paintGround(QPainter& painter);
    void paintUnmarkedPath(QPainter& painter) const;
    void paintLandmarks(QPainter& painter) const;
    void paintQuestion(QPainter& painter) const;
    void paintExplorer(QPainter& painter) const;
    /// Landmarks and the explorer stay visible however small the cells are.
    qreal figureSize() const;

    MazeView m_view;
    MazeOverview m_overview;
    QPointF m_explorerPlace;
    qreal m_explorerAngle = 0;
};

} // namespace rlab
