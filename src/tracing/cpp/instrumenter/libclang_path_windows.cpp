#include "tracing/cpp/instrumenter/libclang_path.h"

#include <qt_windows.h>

namespace rlab {

QString libclangPath()
{
    std::wstring path(SHRT_MAX, 0);
    path.resize(GetModuleFileNameW(GetModuleHandleW(L"libclang.dll"), path.data(), SHRT_MAX));
    return QString::fromStdWString(path);
}

} // namespace rlab
