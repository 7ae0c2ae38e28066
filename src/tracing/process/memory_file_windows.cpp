#include "tracing/process/memory_file.h"

#include "tracing/process/handles_windows.h"
#include "tracing/process/temporary_files.h"

#include <QDir>
#include <QUuid>

#include <qt_windows.h>
#include <winioctl.h>
#include <winternl.h>

using namespace Qt::StringLiterals;

namespace rlab {

MemoryFile::MemoryFile(qint64 size)
    : QFile(temporaryFolderTemplate().replace(u"XXXXXX"_s, QUuid::createUuid().toString(QUuid::Id128)))
{
    if (!open(ReadWrite | NewOnly | Unbuffered))
        failOnTemporary(errorString());
    // Both spare the disk: the zeros are never written, and the rest stays in memory while there is room.
    DWORD unused = 0;
    DeviceIoControl(nativeHandleOf(*this), FSCTL_SET_SPARSE, nullptr, 0, nullptr, 0, &unused, nullptr);
    SetFileAttributesW(sharedName().toStdWString().c_str(), FILE_ATTRIBUTE_TEMPORARY);
    if (!resize(size) || this->size() != size) {
        const QString problem = errorString();
        remove();
        failOnTemporary(problem);
    }
}

MemoryFile::~MemoryFile()
{
    // A file that is mapped cannot be removed, and QFile unmaps it only when it gets another name.
    const QString path = fileName();
    close();
    setFileName({});
    QFile::remove(path);
}

QString MemoryFile::sharedName() const
{
    return QDir::toNativeSeparators(fileName());
}

qint64 MemoryFile::sharedPosition() const
{
    // The usual ways to ask also set the position, and would undo a write that came in between.
    IO_STATUS_BLOCK status{};
    LARGE_INTEGER position{};
    NtQueryInformationFile(nativeHandleOf(*this), &status, &position, sizeof position, FilePositionInformation);
    return position.QuadPart;
}

} // namespace rlab
