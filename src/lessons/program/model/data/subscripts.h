#pragma once

#include <QStringList>

namespace rlab {

/// An array and its indices, as a function's source writes them: `board[row][col - 1]`.
struct Subscript {
    struct Index {
        /// Empty unless the index is a variable, perhaps plus or minus a number.
        QString variable;
        int offset = 0;

        bool operator==(const Index&) const = default;
        /// "i", "n-1"
        QString text() const { return offset == 0 ? variable : variable + QString::asprintf("%+d", offset); }
    };

    QString array;
    QList<Index> indices;

    bool operator==(const Subscript&) const = default;
};

/// Reads the text alone, so that it works for any language. No two results are alike.
QList<Subscript> findSubscripts(const QStringList& lines);

} // namespace rlab
