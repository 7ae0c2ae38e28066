#pragma once

#include <QString>
#include <QUuid>

namespace rlab {

/// A name beside `path` that no other file is likely to have.
inline QString uniqueNameBeside(const QString& path, const QString& suffix)
{
    return path + u'.' + QUuid::createUuid().toString(QUuid::Id128).first(8) + suffix;
}

/// Whether another program has the file open in a way that hinders replacing it. Only Windows does that.
bool isHeldOpen(const QString& path);

/// Moves the file `from` to `to`, in place of any file there. Returns why it could not, and `to` is then
/// unchanged. May block for a second.
QString replaceFile(const QString& from, const QString& to);

/// Whether a file can have this relative path. Windows forbids several characters and names.
bool isPossiblePath(const QString& path);

/// Another name for the same file or folder, for a compiler or a Java that takes its arguments as bytes. On
/// Windows, those lose every character that the system's own language lacks.
QString narrowPath(const QString& path);

} // namespace rlab
