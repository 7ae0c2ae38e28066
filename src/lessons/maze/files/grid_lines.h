#pragma once

#include <QStringList>

namespace rlab {

/// The lines of a text that hold its grid: without titles, sizes and blank lines around it.
struct GridLines {
    QStringList lines;
    /// The place of the first in the text, from 1.
    int firstLine = 1;

    /// `walls` are characters known to belong to the grid. Throws Refusal.
    static GridLines of(const QString& text, const QString& walls);
};

} // namespace rlab
