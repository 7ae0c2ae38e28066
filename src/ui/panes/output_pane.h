#pragma once

#include "playback/output_model.h"
#include "ui/panes/row_view.h"

namespace rlab {

qreal outputLineHeight(const Theme& theme);
/// Paints as many of the last lines of `output` as fit into `room`. Long lines are wrapped.
void paintOutputPage(QPainter& painter, const QRectF& room, const OutputPage& output,
                     const RenderState& renderState);

/// The output so far. Long lines scroll sideways.

class OutputPane : public RowView {
    Q_OBJECT

public:
    using RowView::RowView;

    /// Call it before the first setRenderState().
    void setWorker(Worker& worker);
    void setRenderState(const RenderState& renderState, const OutputPage& recent);

protected:
    void paintRow(QPainter& painter, const QRectF& rect, int row) const override;
    QString placeholder() const override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    void showEvent(QShowEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    /// Makes the column as wide as the longest line in view.
    void fitColumn();

    std::unique_ptr<OutputModel> m_model;
};

} // namespace rlab
