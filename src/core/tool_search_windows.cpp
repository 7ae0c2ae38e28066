#include "core/tool_search.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>
#include <QVersionNumber>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct ToolSearchText {
    Q_DECLARE_TR_FUNCTIONS(ToolSearchText)
};

/// The folders that exist and match one of `patterns`. Each starts with the name of a variable, and has
/// wildcards in its other parts.
QStringList matchingFolders(std::initializer_list<const char*> patterns)
{
    QStringList all;
    for (const char* pattern : patterns) {
        const QStringList parts = QString::fromLatin1(pattern).split(u'/');
        const QString root = qEnvironmentVariable(qPrintable(parts.first()));
        QStringList folders(root.isEmpty() ? 0 : 1, root + u'/');
        for (const QString& part : parts.sliced(1)) {
            for (const QString& folder : std::exchange(folders, {})) {
                for (const QFileInfo& inner :
                     QDir(folder).entryInfoList({part}, QDir::Dirs | QDir::NoDotAndDotDot))
                    folders << inner.filePath();
            }
        }
        all << folders;
    }
    return all;
}

QStringList foldersOnPath()
{
    return qEnvironmentVariable("PATH").remove(u'"').split(u';', Qt::SkipEmptyParts);
}

/// The installers of python.org, Anaconda and the Store all list their Python in the registry (PEP 514).
QString newestRegisteredPython()
{
    QMap<QVersionNumber, QString> pythons;
    for (const QString& hive : {u"HKEY_LOCAL_MACHINE"_s, u"HKEY_CURRENT_USER"_s}) {
        const QSettings registry(hive + uR"(\Software\Python)"_s, QSettings::NativeFormat);
        for (const QString& key : registry.allKeys().filter(u"/InstallPath/ExecutablePath"_s)) {
            if (const QString path = registry.value(key).toString(); QFileInfo::exists(path))
                pythons.insert(QVersionNumber::fromString(
                                   registry.value(key.section(u'/', 0, 1) + u"/SysVersion"_s).toString()),
                               QDir::fromNativeSeparators(path));
        }
    }
    return pythons.isEmpty() ? QString() : pythons.last();
}

/// 0 if the folder does not say.
int versionOfJdk(const QString& binFolder)
{
    static const QRegularExpression version(uR"(JAVA_VERSION="(\d+))"_s);
    QFile release(binFolder + u"/../release"_s);
    return release.open(QIODevice::ReadOnly)
               ? version.match(QString::fromLatin1(release.readAll())).captured(1).toInt()
               : 0;
}

} // namespace

QString findUsualPython()
{
    // Windows comes with a python.exe that only opens the Store, and other programs put old ones on the path.
    QStringList folders = foldersOnPath();
    folders.removeIf([](const QDir& folder) {
        return folder.dirName().compare(u"WindowsApps", Qt::CaseInsensitive) == 0 ||
               folder.exists(u"Lib/urllib2.py"_s) || !folder.entryList({u"python3[0-8].dll"_s}).isEmpty();
    });
    const auto findIn = [](const QString& name, const QStringList& places) {
        return places.isEmpty() ? QString() : QStandardPaths::findExecutable(name, places);
    };
    QString found = findIn(u"python.exe"_s, folders);
    if (found.isEmpty())
        found =
            findIn(u"py.exe"_s,
                   foldersOnPath() + matchingFolders({"SystemRoot", "LOCALAPPDATA/Programs/Python/Launcher"}));
    if (found.isEmpty())
        found = newestRegisteredPython();
    if (found.isEmpty())
        found = findIn(u"python.exe"_s, matchingFolders({"LOCALAPPDATA/Programs/Thonny",
                                                         "ProgramFiles(x86)/Thonny", "USERPROFILE/*conda3"}));
    return found;
}

QString findUsualJava()
{
    // JAVA_HOME or the first java on the path is often an old JRE, so the compiler is looked for.
    constexpr int oldestUsable = 17;
    const QStringList installed = matchingFolders(
        {"ProgramFiles/Eclipse Adoptium/*/bin", "ProgramFiles/Java/*/bin", "ProgramFiles/Microsoft/jdk*/bin",
         "ProgramFiles/Amazon Corretto/*/bin", "ProgramFiles/Zulu/*/bin", "ProgramFiles/BellSoft/*/bin",
         "ProgramFiles/BlueJ/jdk/bin", "ProgramFiles/JetBrains/*/jbr/bin",
         "LOCALAPPDATA/Programs/Eclipse Adoptium/*/bin", "USERPROFILE/.jdks/*/bin"});
    const QString home = qEnvironmentVariable("JAVA_HOME").remove(u'"');
    for (const QString& folder :
         QStringList(home.isEmpty() ? 0 : 1, home + u"/bin"_s) + foldersOnPath() + installed) {
        const int version = versionOfJdk(folder);
        if (const QDir bin(folder); bin.exists(u"javac.exe"_s) && (version == 0 || version >= oldestUsable))
            return bin.absoluteFilePath(u"java.exe"_s);
    }
    return findProgram({u"java.exe"_s});
}

QStringList programFolders()
{
    return foldersOnPath() +
           matchingFolders({"SystemDrive/msys64/ucrt64/bin", "SystemDrive/msys64/mingw64/bin",
                            "SystemDrive/msys64/clang64/bin", "SystemDrive/mingw64/bin",
                            "SystemDrive/winlibs*/mingw64/bin",
                            "LOCALAPPDATA/Microsoft/WinGet/Packages/*WinLibs*/mingw64/bin",
                            "LOCALAPPDATA/Microsoft/WinGet/Links", "ProgramFiles/CodeBlocks/MinGW/bin",
                            "ProgramFiles/LLVM/bin", "SystemDrive/ffmpeg/bin"});
}

QString installAdvice(Tool tool)
{
    const QMap<Tool, QString> packages{{Tool::Compiler, u"BrechtSanders.WinLibs.POSIX.UCRT LLVM.LLVM"_s},
                                       {Tool::Libclang, u"LLVM.LLVM"_s},
                                       {Tool::Python, u"Python.Python.3.13"_s},
                                       {Tool::Jdk, u"EclipseAdoptium.Temurin.21.JDK"_s},
                                       {Tool::Ffmpeg, u"Gyan.FFmpeg"_s}};
    const QString command =
        ToolSearchText::tr("To install it, type “winget install %1” in a terminal.").arg(packages[tool]);
    return tool == Tool::Compiler
               ? ToolSearchText::tr("It takes the 64-bit MinGW of WinLibs or MSYS2, and LLVM 17 or later.") +
                     u' ' + command
               : command;
}

} // namespace rlab
