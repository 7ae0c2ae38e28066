#pragma once

#include "panes/row_view.h"
#include "playback/output_model.h"

namespace rlab {

qreal outputLineHeight(const Theme& theme);
/// One row of the output so far; the newest line is bold.
void paintOutputLine(QPainter& painter, const QRectF& rect, const Count& number, const QString& text,
                     const Picture& picture);

class OutputPane : public RowView {
    Q_OBJECT

public:
    using RowView::RowView;

    /// Before the first picture.
    void setWorker(Worker& worker);
    void setPicture(const Picture& picture, const OutputPage& recent);

protected:
    void paintRow(QPainter& painter, const QRectF& rect, int row) const override;
    QString placeholder() const override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    std::unique_ptr<OutputModel> m_model;
};

} // namespace rlab
