#include "tracing/cpp/toolchain.h"

#include "core/input_error.h"
#include "core/tool_search.h"
#include "tracing/cpp/compiler_setup.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {

QStringList Toolchain::usualCompilers(bool isCpp)
{
    // With its long name, a 64-bit MinGW wins over an old one that comes earlier on the path.
    return (isCpp ? u"x86_64-w64-mingw32-g++ g++ clang++"_s : u"x86_64-w64-mingw32-gcc gcc clang"_s)
        .split(u' ');
}

void Toolchain::checkCompiler(const QStringList& compiler) const
{
    static const QRegularExpression mingw(u"^x86_64-.*(mingw32|windows-gnu)$"_s);
    const QString target = CompilerSetup::of(compiler, cppCompiler.isEmpty(), environment, {}).target;
    if (!target.contains(mingw))
        throw EnvironmentError(
            tr("The compiler %1 cannot be used (%2).")
                .arg(QDir::toNativeSeparators(compiler.first()),
                     target.isEmpty() ? tr("it does not start") : tr("it builds for %1").arg(target)) +
            u' ' + installAdvice(Tool::Compiler));
}

QStringList Toolchain::linkFlags()
{
    // The program then needs none of the compiler's DLLs.
    return {u"-static"_s, u"-pthread"_s};
}

QStringList Toolchain::recorderLinkFlags(const QDir& folder) const
{
    // Probes make frames larger, and must not be what overflows the stack.
    QStringList flags{folder.filePath(u"rlab_runtime.o"_s), u"-Wl,--stack,%1"_s.arg(256 << 20),
                      u"-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free,--wrap=main"_s};
    if (!cppCompiler.isEmpty())
        flags << folder.filePath(u"rlab_new.o"_s) << u"-Wl,--wrap=_Znwy,--wrap=_Znay"_s;
    return flags;
}

QProcessEnvironment Toolchain::instrumenterEnvironment() const
{
    // The compiler's own suits its headers best.
    const QStringList folders = QStringList{QFileInfo(cCompiler.first()).path()} + programFolders();
    const auto found = std::ranges::find_if(folders, [](const QDir& folder) {
        // Its own headers lie in a folder that is named after its version.
        const QStringList versions =
            QDir(folder.filePath(u"../lib/clang"_s)).entryList({u"1[7-9]*"_s, u"[2-9][0-9]*"_s});
        return folder.exists(u"libclang.dll"_s) && !versions.isEmpty();
    });
    return found == folders.end() ? environment : withFolderFirstOnPath(environment, *found);
}

} // namespace rlab
