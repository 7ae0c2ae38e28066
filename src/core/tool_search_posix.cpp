#include "core/tool_search.h"

#include <QCoreApplication>
#include <QDir>
#include <QMap>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct ToolSearchText {
    Q_DECLARE_TR_FUNCTIONS(ToolSearchText)
};

} // namespace

QString findUsualPython()
{
    return findProgram({u"python3"_s, u"python"_s});
}

QString findUsualJava()
{
    const QString home = qEnvironmentVariable("JAVA_HOME");
    return findProgram(QStringList(home.isEmpty() ? 0 : 1, QDir(home).absoluteFilePath(u"bin/java"_s))
                       << u"java"_s);
}

QStringList programFolders()
{
    // Commands must work with no environment, and so with no PATH.
    QStringList folders = qEnvironmentVariable("PATH", u"/usr/local/bin:/usr/bin:/bin"_s).split(u':');
#ifdef Q_OS_MACOS
    // Finder's PATH lacks the folders that Homebrew installs into.
    folders << u"/opt/homebrew/bin"_s << u"/usr/local/bin"_s;
#endif
    return folders;
}

QString installAdvice(Tool tool)
{
    const QMap<Tool, QString> packages{{Tool::Compiler, u"g++"_s},
                                       {Tool::Libclang, u"libclang1-19 libclang-common-19-dev"_s},
                                       {Tool::Python, u"python3"_s},
                                       {Tool::Jdk, u"default-jdk"_s},
                                       {Tool::Ffmpeg, u"ffmpeg"_s}};
    return ToolSearchText::tr("On Debian or Ubuntu: sudo apt install %1.").arg(packages[tool]);
}

} // namespace rlab
