#include "tracing/cpp/instrumenter/libclang_path.h"

#include <QFile>

#include <dlfcn.h>

namespace rlab {

QString libclangPath()
{
    Dl_info library{};
    dladdr(dlsym(RTLD_DEFAULT, "clang_createIndex"), &library);
    return QFile::decodeName(library.dli_fname);
}

} // namespace rlab
