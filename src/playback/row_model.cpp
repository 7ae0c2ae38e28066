#include "playback/row_model.h"

namespace rlab {

void RowModel::replaceRows(int rows, const std::function<void()>& adopt)
{
    // A view takes longer to insert or remove this many rows than to start again.
    constexpr int manyRows = 1000;
    if (std::abs(rows - m_rows) > manyRows) {
        beginResetModel();
        m_rows = rows;
        adopt();
        endResetModel();
        return;
    }
    if (rows < m_rows) {
        beginRemoveRows({}, rows, m_rows - 1);
        m_rows = rows;
        endRemoveRows();
    }
    adopt();
    if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    }
    if (rows > 0)
        emit dataChanged(index(0), index(rows - 1));
}

} // namespace rlab
