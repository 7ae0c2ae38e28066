#include "ui/panes/row_view.h"

#include "ui/theme/drawing.h"

#include <QHeaderView>

namespace rlab {

class RowView::Delegate final : public QAbstractItemDelegate {
public:
    explicit Delegate(RowView* view) : QAbstractItemDelegate(view), m_view(view) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        m_view->paintRow(*painter, option.rect, index.row());
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return {};
    }

private:
    RowView* m_view;
};

RowView::RowView(QWidget* parent) : QTableView(parent)
{
    setItemDelegate(new Delegate(this));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setFocusPolicy(Qt::TabFocus);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
}

void RowView::showRows(const RenderState& renderState, qreal rowHeight)
{
    m_state = renderState;
    if (verticalHeader()->defaultSectionSize() != qRound(rowHeight)) {
        const QSignalBlocker blocker(verticalHeader()); // It would signal once for each of a million rows.
        verticalHeader()->setDefaultSectionSize(qRound(rowHeight));
    }
    updateGeometries();
    viewport()->update();
}

void RowView::paintEvent(QPaintEvent* event)
{
    if (m_state.isEmpty())
        return;
    QTableView::paintEvent(event);
    if (model()->rowCount() == 0) {
        QPainter painter(viewport());
        drawLabel(painter, viewport()->rect(), placeholder(), m_state.theme.textFont(14), m_state.theme.muted);
    }
}

} // namespace rlab
