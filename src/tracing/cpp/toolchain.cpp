#include "tracing/cpp/toolchain.h"

#include "core/input_error.h"

#include "tracing/process/subprocess.h"
#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

QStringList findCompiler(const QProcessEnvironment& environment, const QString& variable,
                         const QStringList& usualNames)
{
    const QStringList folders = environment.value(u"PATH"_s).split(QDir::listSeparator());
    QStringList command = QProcess::splitCommand(environment.value(variable));
    for (const QString& name : command.isEmpty() ? usualNames : command.first(1)) {
        if (const QString found = QStandardPaths::findExecutable(name, folders); !found.isEmpty())
            return QStringList{found} + command.mid(1);
    }
    if (!command.isEmpty())
        throw EnvironmentError(Toolchain::tr("The variable %1 names the compiler %2, which was not found.")
                                   .arg(variable, quoted(command.first())));
    throw EnvironmentError(
        Toolchain::tr("Running your own program needs a compiler, and none was found. On Debian or Ubuntu: "
                      "sudo apt install g++. The examples play without one."));
}

} // namespace

bool isCSource(const QString& path)
{
    return QFileInfo(path).suffix() == u"c";
}

Toolchain Toolchain::findCompilers(bool needsCpp)
{
    Toolchain tools;
    tools.environment = QProcessEnvironment::systemEnvironment();
    if (!tools.environment.contains(u"PATH"_s))
        tools.environment.insert(u"PATH"_s, u"/usr/local/bin:/usr/bin:/bin"_s);
    if (needsCpp)
        tools.cppCompiler = findCompiler(tools.environment, u"CXX"_s, {u"g++"_s, u"c++"_s, u"clang++"_s});
    tools.cCompiler = findCompiler(tools.environment, u"CC"_s, {u"gcc"_s, u"cc"_s, u"clang"_s});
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
    // Only macOS has this tool. It keeps its headers in the folder that the tool names.
    if (const QString xcrun = QStandardPaths::findExecutable(u"xcrun"_s); !xcrun.isEmpty()) {
        Subprocess asked({xcrun, u"--show-sdk-path"_s}, tools.environment);
        if (asked.await(QDeadlineTimer(std::chrono::seconds(20)), {}) && asked.succeeded())
            tools.parserFlags = {u"-isysroot"_s,
                                 QString::fromLocal8Bit(asked.readAllStandardOutput()).trimmed()};
    }
    return tools;
}

void Toolchain::throwMissingInstrumenter()
{
    throw EnvironmentError(tr("Running your own program needs the helper recursion-lab-instrumenter and "
                              "libclang, and they could not be started. On Debian or Ubuntu: sudo apt install "
                              "libclang1-19 libclang-common-19-dev. The examples play without them."));
}

} // namespace rlab
