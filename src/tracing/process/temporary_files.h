#pragma once

#include <QString>

namespace rlab {

/// For a QTemporaryDir. The path is absolute, because programs run in other folders.
QString temporaryFolderTemplate();

// These throw an EnvironmentError.

/// Also creates the file's folder.
void writeTemporary(const QString& path, const QByteArray& bytes);
[[noreturn]] void failOnTemporary(const QString& cause);
/// Copies the files in one folder, which may be a resource, into the other.
void copyToTemporary(const QString& from, const QString& to);

} // namespace rlab
