#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace rlab {

/// The lines of a text that hold its grid: without titles, sizes and blank lines around it.
struct GridLines {
    Q_DECLARE_TR_FUNCTIONS(GridLines)

public:
    /// There is at least one line, and neither the first nor the last is blank.
    QStringList lines;
    /// The number of the first line in the original text, from 1.
    int firstLine = 1;
    /// 2 if the text had an empty line between every two rows.
    int spacing = 1;

    qsizetype lineNumber(qsizetype index) const { return firstLine + index * spacing; }

    /// `walls` are characters known to belong to the grid. Throws InputError.
    static GridLines of(const QString& text, const QString& walls);
};

} // namespace rlab
