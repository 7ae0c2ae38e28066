#pragma once

#include "panes/pane.h"
#include "stage/stage.h"

namespace rlab {

/// A small picture of the step under the pointer, floating above the timeline.
class TimelinePreview : public Pane {
    Q_OBJECT

public:
    explicit TimelinePreview(QWidget* parent);

    /// `stage` is of the picture's lesson and is not on show elsewhere. `foot` is the point in the
    /// parent to stand on.
    void present(Stage& stage, const Picture& picture, QPoint foot);

protected:
    void paint(QPainter& painter) override;

private:
    QRectF stageRect() const;

    Stage* m_stage = nullptr;
};

} // namespace rlab
