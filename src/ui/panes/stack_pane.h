#pragma once

#include "playback/stack_model.h"
#include "ui/panes/row_view.h"

namespace rlab {

/// The height of a frame with two lines, and the least height of one with a single line.
qreal frameCardHeight(const Theme& theme);
qreal compactFrameHeight(const Theme& theme);

/// How a stack fits into a height. Frames become compact before any is left out.
struct StackFit {
    qreal frameHeight = 0;
    int framesShown = 0;

    static StackFit of(int frames, qreal height, const Theme& theme);
};

/// Returns the title above the stack. It says how many outer calls are left out.
QString stackTitle(int leftOut);
/// Paints the calls upwards from the bottom of `room`, without the outermost ones that do not fit.
void paintFrameCards(QPainter& painter, const QRectF& room, const RenderState& renderState);

/// The call stack, growing upwards.
class StackPane : public RowView {
    Q_OBJECT

public:
    /// It fills the layout of `parent` from the bottom.
    explicit StackPane(QWidget* parent);

    void setRenderState(const RenderState& renderState);

signals:
    /// A depth of 0 clears the selection.
    void depthPicked(int depth);

protected:
    void paintRow(QPainter& painter, const QRectF& rect, int row) const override;
    QString placeholder() const override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitRows(const RenderState& renderState);

    StackModel m_model;
};

} // namespace rlab
