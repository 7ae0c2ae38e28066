#pragma once

#include "ui/panes/pane.h"
#include "ui/stage/stage.h"

namespace rlab {

/// A small picture of the step under the pointer, floating above the timeline.
class TimelinePreview : public Pane {
    Q_OBJECT

public:
    explicit TimelinePreview(QWidget* parent);

    /// `stage` must belong to the previewed lesson. Releases the previous stage and its run.
    void setStage(std::unique_ptr<Stage> stage);
    /// `foot` is the preview's bottom centre, in the parent's coordinates.
    void present(const RenderState& renderState, QPoint foot);

protected:
    void paint(QPainter& painter) override;

private:
    QRectF stageRect() const;

    std::unique_ptr<Stage> m_stage;
};

} // namespace rlab
