#include "support/command.h"
#include "support/programs.h"
#include "support/runs.h"
#include "support/testing.h"

#include <QDir>

#include <thread>

using namespace Qt::StringLiterals;
using namespace rlab;

class TestProcessesLinux : public QObject {
    Q_OBJECT

    /// It writes the process numbers of itself and a child to a file, and both then wait for ever.
    static QByteArray lingering()
    {
        return "#include <stdio.h>\n#include <unistd.h>\nint main() { int child = fork(); if (child) {\n"
               "FILE* f = fopen(\"new\", \"w\"); fprintf(f, \"%d %d\", getpid(), child); fclose(f); "
               "rename(\"new\", \"pids\"); } pause(); }";
    }

    static bool anyIsAlive(const QByteArray& pids)
    {
        return std::ranges::any_of(pids.split(' '), [](const QByteArray& pid) {
            const QByteArray status = readFile(u"/proc/%1/stat"_s.arg(pid.toInt()));
            return !status.isEmpty() && !status.contains(") Z");
        });
    }

private slots:
    void memoryThatIsReallyUsedIsLimitedAndSoAreProcesses()
    {
        const auto endingOf = [](const QByteArray& body) {
            const StudentProgram program(
                "#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\nint main() {" + body + '}',
                u"a.c"_s);
            return recordProgram({{program.path()}}).value_or(ProgramTrace()).ending;
        };
        QCOMPARE(
            endingOf(
                "if (fork() == 0) for (int i = 0; i < 24; i++) memset(malloc(1 << 26), 1, 1 << 26); pause();"),
            ProgramTrace::Ending::Memory);
        QCOMPARE(endingOf("for (int i = 0; i < 520 && fork(); i++) {} pause();"),
                 ProgramTrace::Ending::Processes);
    }

    void aProgramCannotSignalTheCommandThatRunsIt()
    {
        const StudentProgram program(
            "#include <signal.h>\n#include <stdio.h>\n#include <unistd.h>\n"
            "int main() { printf(\"%d %d\", kill(getppid(), SIGKILL), kill(getpid(), 0)); }",
            u"a.c"_s);
        const CommandOutcome outcome = callCommand(u"run program --source \"%1\""_s.arg(program.path()));
        QCOMPARE(outcome.out, u"-1 0"_s);
        QCOMPARE(outcome.status, 0);
    }

    void anInputWithNoEndIsRefused()
    {
        QVERIFY(
            errorOf([] { requestFromOptions({{u"input"_s, u"/dev/zero"_s}}); }).contains(u"limit of 32 MiB"));
    }

    void whatIsWrongWithTheToolsIsNotBlamedOnTheProgram_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("advice");
        QTest::newRow("CXX") << "echo 'ld: final link failed: No space left on device' >&2; exit 1"_ba
                             << u"Free some space"_s;
        // The real helper, with libclang's own headers out of its reach.
        QTest::newRow("RECURSION_LAB_INSTRUMENTER")
            << QByteArray("exec " PROGRAM_PATH
                          R"sh(-instrumenter "$(echo "$1" | sed 's/"-xc++"/&,"-nostdinc"/')")sh")
            << u"its own headers"_s;
    }

    void whatIsWrongWithTheToolsIsNotBlamedOnTheProgram()
    {
        QFETCH(QByteArray, script);
        QFETCH(QString, advice);
        const StudentProgram program("#include <stdio.h>\nint main() {}");
        const QString tool = program.besideIt(u"tool"_s);
        writeFile(tool, "#!/bin/sh\n" + script);
        QFile::setPermissions(tool, QFile::ReadOwner | QFile::ExeOwner);
        QProcess command;
        command.setEnvironment(
            {QString::fromLatin1(QTest::currentDataTag()) + u'=' + tool, u"PATH=/usr/bin:/bin"_s});
        command.start(QStringLiteral(PROGRAM_PATH), {u"run"_s, u"program"_s, u"--source"_s, program.path()});
        const CommandOutcome outcome = finishCommand(command);
        QVERIFY2(outcome.error.contains(advice), qPrintable(outcome.error));
        QCOMPARE(outcome.status, 1);
    }

    void stoppingEndsItsChildrenAndRemovesItsFiles()
    {
        const StudentProgram program(lingering(), u"a.c"_s);
        const QTemporaryDir temporary;
        qputenv("TMPDIR", QFile::encodeName(temporary.path()));
        std::optional<ProgramTrace> trace = ProgramTrace();
        {
            const std::jthread recorder(
                [&](const std::stop_token& stop) { trace = recordProgram({{program.path()}}, stop); });
            QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(program.besideIt(u"pids"_s)), 60'000);
            QVERIFY(anyIsAlive(readFile(program.besideIt(u"pids"_s))) && !QDir(temporary.path()).isEmpty());
        }
        qunsetenv("TMPDIR");
        QVERIFY(!trace && QDir(temporary.path()).isEmpty());
        QTRY_VERIFY(!anyIsAlive(readFile(program.besideIt(u"pids"_s))));
    }

    void soDoesInterruptingTheCommand()
    {
        const StudentProgram program(lingering(), u"a.c"_s);
        const QTemporaryDir temporary;
        QProcess command;
        command.setEnvironment({u"TMPDIR="_s + temporary.path()});
        command.start(QStringLiteral(PROGRAM_PATH), {u"run"_s, u"program"_s, u"--source"_s, program.path()});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(program.besideIt(u"pids"_s)), 60'000);
        command.terminate();
        QCOMPARE(finishCommand(command).status, -1);
        QVERIFY(QDir(temporary.path()).isEmpty());
        QTRY_VERIFY(!anyIsAlive(readFile(program.besideIt(u"pids"_s))));
    }
};

RLAB_REGISTER_TEST(TestProcessesLinux, "processes_linux")
#include "test_processes_linux.moc"
