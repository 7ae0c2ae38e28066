#include "support/command.h"

#include "support/testing.h"
#include "tracing/process/sandbox.h"

using namespace Qt::StringLiterals;

namespace rlab {

QProcessEnvironment environmentWith(const QStringList& settings)
{
    // On Windows, a program finds even its libraries through the path.
    QProcessEnvironment environment =
        isWindows ? QProcessEnvironment::systemEnvironment() : QProcessEnvironment();
    environment.insert(u"NOTHING"_s, {});
    for (const QString& setting : settings)
        environment.insert(setting.section(u'=', 0, 0), setting.section(u'=', 1));
    return environment;
}

void startCommand(QProcess& process, const QString& arguments)
{
    process.setProcessEnvironment(environmentWith({}));
    process.start(QStringLiteral(PROGRAM_PATH), QProcess::splitCommand(arguments));
}

CommandOutcome finishCommand(QProcess& process)
{
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

CommandOutcome callCommand(const QString& arguments, const QByteArray& input)
{
    QProcess process;
    startCommand(process, arguments);
    process.write(input);
    process.closeWriteChannel();
    return finishCommand(process);
}

bool expectsSandbox()
{
    return isLinux && (qEnvironmentVariableIsSet("CI") || Sandbox::whyUnavailable().isEmpty());
}

} // namespace rlab
