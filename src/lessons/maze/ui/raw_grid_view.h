#pragma once

#include "lessons/maze/model/files/raw_maze_grid.h"

#include <QWidget>

namespace rlab {

/// A maze file's cells as the user has explained them so far, with their characters where they fit.
class RawGridView : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// `rawGrid` must outlive the view.
    void present(const RawMazeGrid& rawGrid, const Maze& maze, std::optional<QPoint> start);
    QRectF rectOf(QPoint cell) const;

signals:
    void cellClicked(QPoint cell);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void paintDetail(QPainter& painter, QPoint cell) const;

    const RawMazeGrid* m_rawGrid = nullptr;
    std::optional<Maze> m_maze;
    std::optional<QPoint> m_start;
};

} // namespace rlab
