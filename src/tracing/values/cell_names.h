#pragma once

#include "tracing/values/value_text.h"

namespace rlab {

/// Names a cell as the program would: `a[5]`, `board[2][1]`, `node->left`, `*count`, `memo[7]`.
class CellNames {
public:
    /// The first of `variables` that leads to a cell gives it its name.
    CellNames(const DataView& view, const ValueText& text, QList<NamedPlace> variables)
        : m_view(view), m_text(text), m_variables(std::move(variables))
    {
    }

    /// Returns an empty string if nothing near leads to the cell.
    QString ofCell(int object, int cell) const;
    /// The name of the array, container or record that starts at that cell. A table and its first row start at
    /// the same one, and `itemCells` tells them apart.
    QString ofWhole(int object, int cell, int itemCells = 0) const
    {
        return find({object, cell, true, itemCells});
    }

private:
    struct Goal {
        int object;
        int cell;
        bool isWhole;
        int itemCells = 0;
        bool mayBeRelative = false;
    };
    struct Path {
        QString name;
        Datum datum;
    };

    QString find(Goal goal) const;
    QString findFrom(const NamedPlace& variable, Goal goal) const;
    /// The parts of `path` that may lead to the goal.
    QList<Path> stepsFrom(const Path& path, Goal goal) const;
    QList<Path> stepsIntoCollection(const Path& path, Goal goal) const;

    const DataView& m_view;
    const ValueText& m_text;
    QList<NamedPlace> m_variables;
};

} // namespace rlab
