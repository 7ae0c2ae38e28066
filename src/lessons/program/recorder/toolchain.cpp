#include "lessons/program/recorder/toolchain.h"

#include "trace/refusal.h"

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
        throw Breakdown(QObject::tr("The variable %1 names the compiler %2, which was not found.")
                            .arg(variable, quoted(command.first())));
    throw Breakdown(QObject::tr("Running your own program takes a compiler, and none was found. On Debian or "
                                "Ubuntu: sudo apt install g++. The examples play without one."));
}

} // namespace

Toolchain Toolchain::find(bool needsCpp)
{
#ifndef Q_OS_UNIX
    throw Breakdown(QObject::tr("Running your own program is not yet possible on this system. The examples and "
                                "recorded lectures play here."));
#endif
    Toolchain tools;
    tools.environment = QProcessEnvironment::systemEnvironment();
    if (!tools.environment.contains(u"PATH"_s))
        tools.environment.insert(u"PATH"_s, u"/usr/local/bin:/usr/bin:/bin"_s);
    if (needsCpp)
        tools.cppCompiler = findCompiler(tools.environment, u"CXX"_s, {u"g++"_s, u"c++"_s, u"clang++"_s});
    tools.cCompiler = findCompiler(tools.environment, u"CC"_s, {u"gcc"_s, u"cc"_s, u"clang"_s});

    const QDir home(QCoreApplication::applicationDirPath());
    tools.prober = QStandardPaths::findExecutable(
        tools.environment.value(u"RECURSION_LAB_PROBER"_s, u"recursion-lab-prober"_s),
        {home.path(), home.filePath(QStringLiteral(HELPERS_FROM_PROGRAM))});
    if (tools.prober.isEmpty())
        missProber();
    return tools;
}

void Toolchain::missProber()
{
    throw Breakdown(QObject::tr("Running your own program takes the helper recursion-lab-prober and libclang, "
                                "and they could not be started. "
                                "On Debian or Ubuntu: sudo apt install libclang1-19 libclang-common-19-dev. "
                                "The examples play without them."));
}

} // namespace rlab
