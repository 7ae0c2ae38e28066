#pragma once

#include <QFile>

#include <io.h>
#include <qt_windows.h>

namespace rlab {

/// The file keeps owning it.
inline HANDLE nativeHandleOf(const QFile& file)
{
    return reinterpret_cast<HANDLE>(_get_osfhandle(file.handle())); // NOLINT(performance-no-int-to-ptr)
}

} // namespace rlab
