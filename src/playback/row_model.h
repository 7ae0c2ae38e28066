#pragma once

#include <QAbstractListModel>

namespace rlab {

/// A list that stores no rows: a subclass builds each one when a view asks for it.
class RowModel : public QAbstractListModel {
    Q_OBJECT

public:
    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows; }

protected:
    /// Calls `adopt`, after which there are `rows` rows and any of them may have changed.
    void replaceRows(int rows, const std::function<void()>& adopt);

private:
    int m_rows = 0;
};

} // namespace rlab
