#pragma once

#include "ui/panes/pane.h"
#include "ui/stage/stage.h"

namespace rlab {

/// A small picture of the step under the pointer, floating above the timeline.
class TimelinePreview : public Pane {
    Q_OBJECT

public:
    explicit TimelinePreview(QWidget* parent);

    /// `stage` is of the lesson to be previewed. The last one goes, and with it the run it showed.
    void setStage(std::unique_ptr<Stage> stage);
    /// `foot` is the point in the parent to stand on.
    void present(const RenderState& renderState, QPoint foot);

protected:
    void paint(QPainter& painter) override;

private:
    QRectF stageRect() const;

    std::unique_ptr<Stage> m_stage;
};

} // namespace rlab
