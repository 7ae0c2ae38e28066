#include "support/command.h"

using namespace Qt::StringLiterals;

namespace rlab {

void startCommand(QProcess& process, const QString& arguments)
{
    QProcessEnvironment environment;
    environment.insert(u"NOTHING"_s, {});
    process.setProcessEnvironment(environment);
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

} // namespace rlab
