#pragma once

#include <QProcess>

// The real program, with no environment variable set, and so no display.
namespace rlab {

struct CommandOutcome {
    int status;
    QString out;
    QString error;
};

void startCommand(QProcess& process, const QString& arguments);
CommandOutcome finishCommand(QProcess& process);
CommandOutcome callCommand(const QString& arguments, const QByteArray& input = {});
/// As few variables as the system allows, and `settings`, each of them "NAME=value".
QProcessEnvironment environmentWith(const QStringList& settings);

/// Whether submissions are tested in the sandbox. A chroot or a container may forbid one, but CI on Linux must
/// have it.
bool expectsSandbox();

} // namespace rlab
