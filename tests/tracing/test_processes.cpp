#include "support/command.h"
#include "support/programs.h"
#include "support/runs.h"
#include "support/testing.h"
#include "support/variables.h"

#include <QDir>

#include <thread>

using namespace Qt::StringLiterals;
using namespace rlab;

/// What each operating system has to do in its own way.
class TestProcesses : public QObject {
    Q_OBJECT

private slots:
    void namesMayHaveAnyLetters_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::newRow("塔 ü.c") << "#include <stdio.h>\nint main() { puts(\"汉\"); }"_ba;
        QTest::newRow("塔 ü.py") << "print('汉')"_ba;
        QTest::newRow("A.java")
            << R"(class A { public static void main(String[] a) { System.out.println("汉"); } })"_ba;
    }

    void namesMayHaveAnyLetters()
    {
        QFETCH(QByteArray, source);
        const QTemporaryDir root;
        const QString folder = root.filePath(u"我的 Übung"_s);
        const QString name = QString::fromUtf8(QTest::currentDataTag());
        QDir().mkpath(folder);
        const auto run = [&](const QByteArray& text) {
            writeFile(folder + u'/' + name, text);
            QProcess command;
            command.setProcessEnvironment(
                environmentWith({u"LC_ALL=C.UTF-8"_s, u"TMPDIR="_s + folder, u"TMP="_s + folder}));
            command.start(QStringLiteral(PROGRAM_PATH),
                          {u"run"_s, u"program"_s, u"--source"_s, folder + u'/' + name});
            command.closeWriteChannel();
            return finishCommand(command);
        };
        const CommandOutcome right = run(source);
        QCOMPARE(right.error + right.out.trimmed(), u"汉"_s);
        const CommandOutcome wrong = run("\n\n)" + source);
        QVERIFY2(wrong.error.contains(name + (name.endsWith(u".py") ? u"\", line 3"_s : u":3:"_s)),
                 qPrintable(wrong.error));
        QCOMPARE(QDir(folder).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{name});
    }

    void stoppingEndsADetachedChildAndRemovesAllFiles()
    {
        const StudentProgram program(R"py(import subprocess, sys, time
child = "import time\nwhile True:\n open('alive', 'a').write('x')\n time.sleep(0.01)"
subprocess.Popen([sys.executable, "-c", child], start_new_session=True, creationflags=8 * (sys.platform == "win32"))
time.sleep(100))py",
                                     u"a.py"_s);
        const QString alive = program.besideIt(u"alive"_s);
        const QTemporaryDir temporary;
        const VariableOverride variable(isWindows ? "TMP" : "TMPDIR", temporary.path());
        {
            const std::jthread recorder([&](const std::stop_token& stop) {
                recordProgram({{program.path()}, {}, QByteArray()}, stop);
            });
            QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(alive).size() > 2, 60'000);
        }
        QVERIFY(QDir(temporary.path()).isEmpty());
        QTest::qWait(100);
        const qint64 size = QFileInfo(alive).size();
        QTest::qWait(300);
        QCOMPARE(QFileInfo(alive).size(), size);
    }

    void aChildsMemoryCounts()
    {
        const StudentProgram program(R"py(import subprocess, sys
subprocess.run([sys.executable, "-c", "import time; a = b'x' * (1200 << 20); time.sleep(100)"]))py",
                                     u"a.py"_s);
        QCOMPARE(program.run(u"seconds=60"_s)->ending(), ProgramTrace::Ending::Memory);
    }
};

RLAB_REGISTER_TEST(TestProcesses, "processes")
#include "test_processes.moc"
