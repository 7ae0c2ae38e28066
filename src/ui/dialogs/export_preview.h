#pragma once

#include "export/frame_painter.h"

#include <QWidget>

namespace rlab {

/// One picture of an export, scaled to fit, on a checkerboard where it is transparent.
class ExportPreview : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// `stage` must belong to the run's lesson.
    void setStoryboard(const Storyboard& board, std::unique_ptr<Stage> stage);
    void setFrameStyle(const FrameStyle& style, const Run& run, std::unique_ptr<Stage> stage);
    void setFrameData(const FrameData& frameData, double fraction);
    void clear();

    bool hasPicture() const { return m_painter && m_frameData.motion.to; }
    /// Needs hasPicture().
    const Snapshot& snapshot() const { return *m_frameData.motion.to; }
    /// Needs hasPicture(). At `scale` 1 these are the pixels that the export would have.
    QImage picture(qreal scale);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::unique_ptr<FramePainter> m_painter;
    QSize m_size;
    FrameData m_frameData;
    double m_fraction = 1;
};

} // namespace rlab
