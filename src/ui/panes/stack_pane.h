#pragma once

#include "playback/stack_model.h"
#include "ui/panes/row_view.h"

namespace rlab {

qreal frameCardHeight(const Theme& theme);

/// The title over the innermost calls, and how many outer ones there is no room for.
QString stackTitle(int leftOut);
/// The calls above the outermost `leftOut`, standing on the floor of `room`.
void paintFrameCards(QPainter& painter, const QRectF& room, const RenderState& renderState, int leftOut);

/// The call stack, growing upwards.
class StackPane : public RowView {
    Q_OBJECT

public:
    explicit StackPane(QWidget* parent = nullptr);

    void setRenderState(const RenderState& renderState);

signals:
    /// 0 lets go of the selected frame.
    void depthPicked(int depth);

protected:
    void paintRow(QPainter& painter, const QRectF& rect, int row) const override;
    QString placeholder() const override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    StackModel m_model;
};

} // namespace rlab
