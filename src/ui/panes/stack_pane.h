#pragma once

#include "playback/stack_model.h"
#include "ui/panes/row_view.h"

namespace rlab {

qreal frameCardHeight(const Theme& theme);

/// Returns the title above the stack. It says how many outer calls are left out.
QString stackTitle(int leftOut);
/// Paints the calls upwards from the bottom of `room`, without the `leftOut` outermost ones.
void paintFrameCards(QPainter& painter, const QRectF& room, const RenderState& renderState, int leftOut);

/// The call stack, growing upwards.
class StackPane : public RowView {
    Q_OBJECT

public:
    explicit StackPane(QWidget* parent = nullptr);

    void setRenderState(const RenderState& renderState);

signals:
    /// A depth of 0 clears the selection.
    void depthPicked(int depth);

protected:
    void paintRow(QPainter& painter, const QRectF& rect, int row) const override;
    QString placeholder() const override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    StackModel m_model;
};

} // namespace rlab
