#pragma once

#include "look/picture.h"

#include <QTableView>

namespace rlab {

/// A list of rows of one height that a subclass paints. It is a table because Qt's list view
/// lays out every row, which a million of them cannot afford.
class RowView : public QTableView {
    Q_OBJECT

public:
    explicit RowView(QWidget* parent = nullptr);

protected:
    const Picture& picture() const { return m_picture; }
    void showRows(const Picture& picture, qreal rowHeight);

    virtual void paintRow(QPainter& painter, const QRectF& rect, int row) const = 0;
    /// Shown while there are no rows.
    virtual QString placeholder() const = 0;

    void paintEvent(QPaintEvent* event) override;

private:
    class Delegate;

    Picture m_picture;
};

} // namespace rlab
