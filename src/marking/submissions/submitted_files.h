#pragma once

#include <QList>
#include <QString>

#include <stop_token>

namespace rlab {

struct SubmittedFile {
    /// Relative, with slashes. A zip is a folder here.
    QString path;
    /// Null unless it is a source or a small file of data.
    QByteArray bytes{};
    /// Why the submission that holds it is refused, or an empty string.
    QString problem{};
};

/// Reads a folder or a zip, with the zips in it, into memory. It follows no link, and leaves out hidden files
/// and what tools have made. May block. Throws InputError.
QList<SubmittedFile> readSubmittedFiles(const QString& path, const std::stop_token& stop);

} // namespace rlab
