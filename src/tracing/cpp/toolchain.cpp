#include "tracing/cpp/toolchain.h"

#include "core/file_system.h"
#include "core/input_error.h"
#include "core/tool_search.h"

#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

QStringList findCompiler(const char* variable, const QStringList& usualNames)
{
    const QStringList command = commandInVariable(variable);
    if (const QString found = findProgram(command.isEmpty() ? usualNames : command.first(1)); !found.isEmpty())
        return QStringList{narrowPath(found)} + command.mid(1);
    if (!command.isEmpty())
        throw EnvironmentError(Toolchain::tr("The variable %1 names the compiler %2, which was not found.")
                                   .arg(QLatin1StringView(variable), quoted(command.first())));
    throw EnvironmentError(
        Toolchain::tr(
            "Running your own program needs a compiler, and none was found. %1 The examples play without one.")
            .arg(installAdvice(Tool::Compiler)));
}

} // namespace

bool isCSource(const QString& path)
{
    return QFileInfo(path).suffix() == u"c";
}

Toolchain Toolchain::findCompilers(bool needsCpp)
{
    Toolchain tools;
    tools.environment = environmentForTools();
    if (needsCpp)
        tools.cppCompiler = findCompiler("CXX", usualCompilers(true));
    tools.cCompiler = findCompiler("CC", usualCompilers(false));
    tools.checkCompiler(needsCpp ? tools.cppCompiler : tools.cCompiler);
    return tools;
}

QString Toolchain::findInstrumenter()
{
    const QDir home(QCoreApplication::applicationDirPath());
    return QStandardPaths::findExecutable(
        qEnvironmentVariable("RECURSION_LAB_INSTRUMENTER", u"recursion-lab-instrumenter"_s),
        {home.path(), home.filePath(QStringLiteral(HELPERS_FROM_PROGRAM))});
}

Toolchain Toolchain::find(bool needsCpp)
{
    Toolchain tools = findCompilers(needsCpp);
    tools.instrumenter = findInstrumenter();
    if (tools.instrumenter.isEmpty())
        throwMissingInstrumenter();
    return tools;
}

void Toolchain::throwMissingInstrumenter()
{
    throw EnvironmentError(
        tr("Running your own program needs the helper recursion-lab-instrumenter and libclang 17 or later, and "
           "they could not be started. %1 The examples play without them.")
            .arg(installAdvice(Tool::Libclang)));
}

QStringList Toolchain::languageFlags(bool isC, bool isCpp20)
{
    // C17 is the same language under a name that older compilers do not know.
    if (isC)
        return {u"-xc"_s, u"-std=gnu11"_s};
    return {u"-xc++"_s, isCpp20 ? u"-std=gnu++20"_s : u"-std=gnu++17"_s};
}

QStringList Toolchain::headerFlags()
{
    return languageFlags(false, false).replaceInStrings(u"-xc++"_s, u"-xc++-header"_s);
}

QProcessEnvironment Toolchain::environmentIn(const QDir& folder) const
{
    QProcessEnvironment inFolder = environment;
    inFolder.insert(u"LC_ALL"_s, u"C"_s);
    for (const QString& variable : {u"TMPDIR"_s, u"TMP"_s})
        inFolder.insert(variable, QDir::toNativeSeparators(folder.path()));
    return inFolder;
}

} // namespace rlab
