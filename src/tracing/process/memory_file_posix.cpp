#include "tracing/process/memory_file.h"

#include "tracing/process/temporary_files.h"

#include <unistd.h>
#ifdef Q_OS_LINUX
#include <fcntl.h>
#include <sys/mman.h>
#endif

namespace rlab {

MemoryFile::MemoryFile(qint64 size)
{
#ifdef Q_OS_LINUX
    int file = memfd_create("recursion-lab", MFD_CLOEXEC | MFD_ALLOW_SEALING);
    bool isMade = file >= 0 && fcntl(file, F_ADD_SEALS, F_SEAL_SHRINK | F_SEAL_SEAL) == 0;
    // The sandbox forbids such files, since their size has no limit. Its /tmp is in memory, and has one.
    if (file < 0 && errno == EPERM) {
        file = ::open("/tmp", O_TMPFILE | O_RDWR | O_CLOEXEC, S_IRUSR | S_IWUSR);
        isMade = file >= 0;
    }
#else
    std::FILE* file = std::tmpfile();
    const bool isMade = file != nullptr;
#endif
    if (!isMade)
        failOnTemporary(qt_error_string());
    // QFile::map() goes by the size that QFile last saw.
    if (!open(file, ReadWrite | Unbuffered, AutoCloseHandle) || !resize(size) || this->size() != size)
        failOnTemporary(errorString());
}

MemoryFile::~MemoryFile() = default;

QString MemoryFile::sharedName() const
{
    return QString::number(handle());
}

qint64 MemoryFile::sharedPosition() const
{
    return lseek(handle(), 0, SEEK_CUR);
}

} // namespace rlab
