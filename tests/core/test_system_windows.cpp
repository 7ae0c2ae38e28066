#include "core/atomic_file.h"
#include "core/tool_search.h"
#include "support/command.h"
#include "support/exports.h"
#include "support/runs.h"
#include "support/testing.h"
#include "support/variables.h"

#include <QDir>
#include <QSettings>

#include <qt_windows.h>

using namespace Qt::StringLiterals;
using namespace rlab;

class TestSystemWindows : public QObject {
    Q_OBJECT

    /// An empty file below `folder`. Returns its path.
    static QString install(const QTemporaryDir& folder, const QString& name, const QByteArray& bytes = {})
    {
        QDir().mkpath(QFileInfo(folder.filePath(name)).path());
        writeFile(folder.filePath(name), bytes);
        return folder.filePath(name);
    }

private slots:
    void aFileThatAnotherProgramHoldsIsReplacedOrLeftWhole_data()
    {
        QTest::addColumn<int>("sharing");
        QTest::newRow("it may be renamed") << (FILE_SHARE_READ | FILE_SHARE_DELETE);
        QTest::newRow("it may be written") << (FILE_SHARE_READ | FILE_SHARE_WRITE);
        QTest::newRow("it may only be read") << FILE_SHARE_READ;
    }

    void aFileThatAnotherProgramHoldsIsReplacedOrLeftWhole()
    {
        QFETCH(int, sharing);
        const bool isPossible = sharing != FILE_SHARE_READ;
        for (const bool isExport : {false, true}) {
            const QTemporaryDir folder;
            const QByteArray old(100'000, 'x');
            const QString path = install(folder, u"Türme 汉.gif"_s, old);
            HANDLE held = CreateFileW(path.toStdWString().c_str(), GENERIC_READ, sharing, nullptr,
                                      OPEN_EXISTING, 0, nullptr);
            const QString message = isExport
                                        ? exportTo(path, u"hanoi discs=1"_s, u"size=160x90 force"_s).message
                                        : AtomicFile::save(path, "GIF89a;");
            CloseHandle(held);
            QCOMPARE(message.contains(u"another program has it open"), !isPossible);
            QVERIFY(isPossible ? readFile(path).startsWith("GIF89a") && readFile(path).endsWith(';')
                               : readFile(path) == old);
            QCOMPARE(namesIn(folder).size(), 1);
        }
    }

    void pythonIsFoundWhereItsInstallersPutIt()
    {
        const QTemporaryDir folder;
        for (const char* name : {"Microsoft/WindowsApps/python.exe", "old/python.exe", "old/python38.dll"})
            install(folder, QString::fromLatin1(name));
        const VariableOverride path("PATH", folder.filePath(u"Microsoft/WindowsApps;"_s) +
                                                folder.filePath(u"old;"_s) + folder.filePath(u"venv"_s));
        const VariableOverride system("SystemRoot", folder.filePath(u"Windows"_s));
        const VariableOverride local("LOCALAPPDATA", folder.path());

        QSettings registry(uR"(HKEY_CURRENT_USER\Software\Python\RecursionLabTest)"_s, QSettings::NativeFormat);
        for (const QString& version : {u"9.9"_s, u"9.10"_s}) {
            registry.setValue(version + u"/SysVersion"_s, version);
            registry.setValue(version + u"/InstallPath/ExecutablePath"_s,
                              install(folder, version + u"/python.exe"_s));
        }
        const QString registered = findUsualPython();
        registry.clear();
        QCOMPARE(registered, folder.filePath(u"9.10/python.exe"_s));

        // Each is preferred to those before it.
        for (const QString& name :
             {u"Programs/Python/Launcher/py.exe"_s, u"Windows/py.exe"_s, u"venv/python.exe"_s}) {
            const QString installed = install(folder, name);
            QCOMPARE(findUsualPython(), installed);
        }
    }

    void aJdkWinsOverAnOldJavaOnThePath()
    {
        const QTemporaryDir folder;
        const auto installJdk = [&folder](const QString& home, const QByteArray& version) {
            install(folder, home + u"/bin/javac.exe"_s);
            install(folder, home + u"/release"_s, "JAVA_VERSION=\"" + version + "\"\r\n");
            return install(folder, home + u"/bin/java.exe"_s);
        };
        const VariableOverride path("PATH", folder.filePath(u"jre;"_s) + folder.filePath(u"old/bin"_s));
        const VariableOverride home("JAVA_HOME", folder.filePath(u"old"_s));
        const VariableOverride programs("ProgramFiles", folder.path());
        install(folder, u"jre/java.exe"_s);
        installJdk(u"old"_s, "1.8.0_402");
        const QString java = installJdk(u"Eclipse Adoptium/jdk-21.0.4.7-hotspot"_s, "21.0.4");
        QCOMPARE(findUsualJava(), java);
    }

    void onlyTheCommandOpensAConsole()
    {
        const auto subsystemOf = [](const QString& path) {
            const QByteArray bytes = readFile(path);
            const auto* start = reinterpret_cast<const IMAGE_DOS_HEADER*>(bytes.constData());
            return int{reinterpret_cast<const IMAGE_NT_HEADERS*>(bytes.constData() + start->e_lfanew)
                           ->OptionalHeader.Subsystem};
        };
        QCOMPARE(subsystemOf(QStringLiteral(PROGRAM_PATH)), IMAGE_SUBSYSTEM_WINDOWS_CUI);
        QCOMPARE(subsystemOf(QStringLiteral(PROGRAM_PATH).chopped(3) + u"exe"_s), IMAGE_SUBSYSTEM_WINDOWS_GUI);
    }
};

RLAB_REGISTER_TEST(TestSystemWindows, "system_windows")
#include "test_system_windows.moc"
