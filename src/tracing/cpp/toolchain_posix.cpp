#include "tracing/cpp/toolchain.h"

using namespace Qt::StringLiterals;

namespace rlab {

QStringList Toolchain::usualCompilers(bool isCpp)
{
    return (isCpp ? u"g++ c++ clang++"_s : u"gcc cc clang"_s).split(u' ');
}

void Toolchain::checkCompiler(const QStringList& /*compiler*/) const {}

QStringList Toolchain::linkFlags()
{
    return {u"-lm"_s, u"-pthread"_s};
}

QStringList Toolchain::recorderLinkFlags(const QDir& folder) const
{
    QStringList flags{folder.filePath(u"rlab_runtime.o"_s)};
#ifndef Q_OS_MACOS
    flags << u"-ldl"_s << u"-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free"_s;
#endif
    return flags;
}

QProcessEnvironment Toolchain::instrumenterEnvironment() const
{
    return environment;
}

} // namespace rlab
