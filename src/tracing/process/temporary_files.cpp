#include "tracing/process/temporary_files.h"

#include "core/file_system.h"
#include "core/input_error.h"

#include <QCoreApplication>
#include <QDir>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct TemporaryFilesText {
    Q_DECLARE_TR_FUNCTIONS(TemporaryFilesText)
};

} // namespace

QString temporaryFolderTemplate()
{
    return QDir(narrowPath(QDir::temp().absolutePath())).filePath(u"recursion-lab-XXXXXX"_s);
}

void writeTemporary(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    if (!QFileInfo(path).dir().mkpath(u"."_s) || !file.open(QIODevice::WriteOnly) ||
        file.write(bytes) != bytes.size() || !file.flush())
        failOnTemporary(qt_error_string()); // QFile forgets why a write failed.
}

void failOnTemporary(const QString& cause)
{
    throw EnvironmentError(
        TemporaryFilesText::tr("A temporary file could not be written (%1). Free some space.").arg(cause));
}

void copyToTemporary(const QString& from, const QString& to)
{
    for (const QFileInfo& source : QDir(from).entryInfoList(QDir::Files)) {
        if (QFile file(source.filePath()); file.open(QIODevice::ReadOnly))
            writeTemporary(QDir(to).filePath(source.fileName()), file.readAll());
    }
}

} // namespace rlab
