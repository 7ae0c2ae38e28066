#include "core/tool_search.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace rlab {

QString findProgram(const QStringList& names)
{
    const QStringList folders = programFolders();
    for (const QString& name : names) {
        if (QString found = QStandardPaths::findExecutable(name, folders); !found.isEmpty())
            return found;
    }
    return {};
}

QStringList commandInVariable(const char* name)
{
    const QString value = qEnvironmentVariable(name);
    const QFileInfo file(value);
    return file.isAbsolute() && file.isFile() ? QStringList{value} : QProcess::splitCommand(value);
}

QProcessEnvironment environmentForTools()
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (!environment.contains(u"PATH"_s))
        environment.insert(u"PATH"_s, programFolders().join(QDir::listSeparator()));
    return environment;
}

QProcessEnvironment withFolderFirstOnPath(QProcessEnvironment environment, const QString& folder)
{
    const QString name = QStringLiteral("PATH");
    environment.insert(name,
                       QDir::toNativeSeparators(folder) + QDir::listSeparator() + environment.value(name));
    return environment;
}

} // namespace rlab
