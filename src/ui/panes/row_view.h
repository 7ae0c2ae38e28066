#pragma once

#include "ui/theme/render_state.h"

#include <QTableView>

namespace rlab {

/// A list of rows of one height that a subclass paints. It is a table because QListView lays out every row,
/// which is too slow for a million rows.
class RowView : public QTableView {
    Q_OBJECT

public:
    explicit RowView(QWidget* parent = nullptr);

protected:
    const RenderState& renderState() const { return m_state; }
    void showRows(const RenderState& renderState, qreal rowHeight);

    virtual void paintRow(QPainter& painter, const QRectF& rect, int row) const = 0;
    /// Shown while there are no rows.
    virtual QString placeholder() const = 0;

    void paintEvent(QPaintEvent* event) override;

private:
    class Delegate;

    RenderState m_state;
};

} // namespace rlab
