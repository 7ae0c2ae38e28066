#include "core/file_system.h"

#include <QFile>

#include <cstdio>

namespace rlab {

bool isHeldOpen(const QString& /*path*/)
{
    return false;
}

QString replaceFile(const QString& from, const QString& to)
{
    // Unlike QFile::rename(), this replaces the old file in one step.
    return std::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) == 0
               ? QString()
               : qt_error_string();
}

bool isPossiblePath(const QString& /*path*/)
{
    return true;
}

QString narrowPath(const QString& path)
{
    return path;
}

} // namespace rlab
