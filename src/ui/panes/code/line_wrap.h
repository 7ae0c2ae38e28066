#pragma once

#include <QStringList>

namespace rlab {

/// How many cells of a fixed-width font `text` takes. A Chinese character takes two.
int columnsOf(QStringView text);

/// A part of a line that has a row to itself.
struct WrappedRow {
    qsizetype begin = 0;
    qsizetype end = 0;
    /// The empty columns before it.
    int indent = 0;
};

/// Returns at least one row, each at most `columns` wide. Rows after the first are indented, and begin after a
/// space or a comma if there is one near.
QList<WrappedRow> wrapLine(QStringView line, int columns);

} // namespace rlab
