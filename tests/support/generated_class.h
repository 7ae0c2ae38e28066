#pragma once

#include <QMap>
#include <QStringList>

namespace rlab {

/// Writes a tower program for each of `students` into `folder`, with fixed but varied wordings, ways to get the
/// size, and faults. `suffixes` are from c, cpp, py and java. Returns each student's verdict, if recursion is
/// required.
QMap<QString, QString> writeClass(const QString& folder, int students, const QStringList& suffixes,
                                  bool hasFaults);

/// The rows of a CSV file whose fields are all quoted, without its header.
QList<QStringList> rowsOfMarks(const QString& path);
/// Each student's verdict in such a file.
QMap<QString, QString> verdictsIn(const QString& path);

} // namespace rlab
