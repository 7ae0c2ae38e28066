#pragma once

#include <QByteArrayView>
#include <QList>
#include <QString>

namespace rlab {

/// A line of output that seems to be a move, with its pegs as the program names them.
struct TemplateMove {
    QString from;
    QString to;
    /// 0 if it names none.
    int disc = 0;
    /// The bytes of output that complete it.
    int end = 0;
};

/// Reads moves in any human language. Most of a solver's lines are alike but for their numbers and lone
/// letters, and the last two of those that vary are taken for the pegs. Returns nothing if no such lines are
/// found.
QList<TemplateMove> readMovesByTemplate(QByteArrayView output);

} // namespace rlab
