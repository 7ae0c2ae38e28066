#include "support/command.h"
#include "support/programs.h"
#include "support/runs.h"
#include "support/testing.h"
#include "tracing/process/limited_process.h"

#include <QDir>

#include <csignal>
#include <thread>

using namespace Qt::StringLiterals;
using namespace rlab;

class TestProgramFailures : public QObject {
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
    void compilerErrorsAreOnTheStudentsLines()
    {
        const StudentProgram program("#include <algorithm>\n#include \"mine.h\"\nstruct P {} p[2];\nint main() "
                                     "{\n  std::sort(p, p + 2);\n  return x;\n}\n");
        writeFile(program.besideIt(u"mine.h"_s), "\nint f() { return y; }\n");
        const auto run = program.tryToRun();
        const QStringList errors = outputOf(*run);
        QVERIFY2(errors[0].startsWith(u"Line 2 (mine.h): 'y' was not declared") &&
                     errors[1].startsWith(u"Line 6: 'x'") && errors[2].startsWith(u"Line 5: "),
                 qPrintable(errors.join(u'\n')));
        QCOMPARE(run->listing().lines[run->snapshot(1)->step().line - 1], u"int f() { return y; }"_s);
        QVERIFY(!errors.join(u' ').contains(u"rlab", Qt::CaseInsensitive));
    }

    void aMissingFileIsSuggested()
    {
        QVERIFY(outputOf(*StudentProgram("int ask();\nint main() { return ask(); }").tryToRun())
                    .first()
                    .startsWith(u"ask() is needed"));
    }

    void theTraceIsKeptAndTheCauseIsNamed_data()
    {
        QTest::addColumn<QString>("failure");
        const auto row = [](const char* source, const char16_t* failure) {
            QTest::newRow(source) << QString::fromUtf16(failure);
        };
        row("int f(int n) { return 6 / n + f(n - 1); }", u"Crashed at line 4 of f(0). It divided by zero");
        row("int f(int n) { return *(int*)(long)n; }",
            u"Crashed at line 4 of f(3). It used memory that is not its own");
        row("int f(int n) { assert(n < 0); return 0; }", u"Assertion `n < 0' failed.");
        row("int f(int n) { return f(n + 2); }",
            u"Stopped at depth 250,000: the recursion is too deep. f keeps calling itself: f(3), f(5), f(7), … "
            u"f(499999). n grows by 2 each time.");
        row("int f(int); int g(int n) { return f(n); } int f(int n) { return g(n); }", u"n stays at 3.");
        row("int f(int n) { volatile char big[1 << 16] = {0}; return f(n - 1) + big[0]; }",
            u"or a full stack. f keeps calling itself: f(3), f(2), f(1)");
        row("int f(int n) { sleep(100); return 0; }", u"Stopped: it took too long. It was at line 4 of f(3).");
        row("int f(int n) { for (;;) printf(\"%9999d\", n); }",
            u"Stopped: it printed too much. The limit is 32 MiB");
    }

    void theTraceIsKeptAndTheCauseIsNamed()
    {
        QFETCH(QString, failure);
        const StudentProgram program(
            QByteArray("#include <assert.h>\n#include <stdio.h>\n#include <unistd.h>\n") +
                QTest::currentDataTag() + "\nint main() { puts(\"before\"); f(3); }",
            u"a.c"_s);
        const auto run = program.run(failure.contains(u"time") ? u"seconds=1"_s : QString());
        QVERIFY2(run->failure().contains(failure), qPrintable(run->failure()));
        QVERIFY(run->trace().output.startsWith("before\n") && run->callNumbered(2).isUnfinished);
    }

    void memoryAndStepsHaveLimitsToo()
    {
        QVERIFY(StudentProgram("int main() { for (;;) new char[1 << 26]; }")
                    .run()
                    ->failure()
                    .startsWith(u"Stopped: it ran out of memory"));
        const StudentProgram endless("int main() { for (;;) {} }", u"a.c"_s);
        QCOMPARE(recordProgram({{endless.path()}}).value_or(ProgramTrace()).ending,
                 ProgramTrace::Ending::Steps);
    }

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

    void aCorrectRecursionWithTooMuchWorkIsNotBlamed()
    {
        const QString failure =
            StudentProgram(
                "int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }\nint main() { fib(45); }",
                u"a.c"_s)
                .run()
                ->failure();
        QVERIFY2(failure.contains(u"fib does reach its base cases") && !failure.contains(u"endless") &&
                     !failure.contains(u"misses"),
                 qPrintable(failure));
    }

    void anOverflowThatTheLargerStackHidesIsPointedOut_data()
    {
        QTest::addColumn<QByteArray>("function");
        QTest::addColumn<int>("bytesACall");
        QTest::newRow("small frames") << "int f(int n) { char b[100]; return n ? f(n - 1) : 0; }"_ba << 150;
        QTest::newRow("sized at run time")
            << "int f(int n) { int k = 9000; char b[k]; return n ? f(n - 1) : 0; }"_ba << 9100;
    }

    void anOverflowThatTheLargerStackHidesIsPointedOut()
    {
        QFETCH(QByteArray, function);
        QFETCH(int, bytesACall);
        if (defaultStackBytes() == 0 || defaultStackBytes() > 16 << 20)
            QSKIP("The stack here has no small limit.");
        // The plain build is the judge.
        for (const double share : {0.8, 1.3}) {
            const auto depth = static_cast<int>(share * defaultStackBytes() / bytesACall);
            const StudentProgram program(function + "\nint main() { f(" + QByteArray::number(depth) + "); }",
                                         u"a.c"_s);
            QCOMPARE(QProcess::execute(u"gcc"_s, {program.path(), u"-o"_s, program.besideIt(u"plain"_s)}), 0);
            const bool plainCrashes = QProcess::execute(program.besideIt(u"plain"_s), {}) != 0;
            const auto run = program.run();
            QCOMPARE(plainCrashes, share > 1);
            QCOMPARE(run->ending(), ProgramTrace::Ending::Exited);
            QCOMPARE(run->warning().contains(u"would overflow at about depth"), plainCrashes);
            QCOMPARE(ProgramLesson::play(ProgramTrace::decode(run->trace().encode()), {})->warning(),
                     run->warning());
        }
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

    void aMissingReturnIsPointedOut()
    {
        const auto run =
            StudentProgram("int f(int n) {\n  if (n == 0) return 1;\n  f(n - 1);\n}\nint main() { f(1); }",
                           u"a.c"_s)
                .run();
        QCOMPARE(headlinesOf(*run).filter(u"f(").mid(2),
                 (QStringList{u"f(0) returns 1"_s, u"f(1) ends without a value"_s}));
        QVERIFY(run->warning().startsWith(u"f reached line 4 without returning a value"));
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

    void aMissingToolIsNamedAndTheExamplesStillPlay_data()
    {
        QTest::addColumn<QString>("advice");
        QTest::newRow("PATH=/nowhere") << u"apt install g++"_s;
        QTest::newRow("RECURSION_LAB_INSTRUMENTER=/nowhere/instrumenter") << u"libclang"_s;
        QTest::newRow("CXX=no-such-compiler") << u"CXX names"_s;
    }

    void aMissingToolIsNamedAndTheExamplesStillPlay()
    {
        QFETCH(QString, advice);
        const auto call = [](const QStringList& arguments) {
            QProcess command;
            command.setEnvironment({QString::fromLatin1(QTest::currentDataTag())});
            command.start(QStringLiteral(PROGRAM_PATH), QStringList{u"run"_s, u"program"_s} + arguments);
            return finishCommand(command);
        };
        const CommandOutcome own = call({u"--source"_s, programInTestData(u"modern.cpp"_s)});
        QVERIFY2(own.error.contains(advice), qPrintable(own.error));
        QCOMPARE(own.status, 1);
        QCOMPARE(call({u"--example"_s, u"queens"_s}).out, u"solved\n"_s);
    }

    void sourcesThatCannotBeUsedAreRefused()
    {
        const auto errorFor = [](const QByteArray& bytes, const QString& name) {
            return errorOf([&] { StudentProgram(bytes, name).run(); });
        };
        QVERIFY(errorFor(QByteArray(4001, '\n'), u"a.c"_s).contains(u"at most 4,000 lines"));
        QVERIFY(errorFor(QByteArray("\xff\xfei\0n\0", 6), u"a.c"_s).contains(u"UTF-8"));
        QVERIFY(errorFor("print(1)", u"a.rb"_s).contains(u"not a C, C++, Python or Java source"));
        QVERIFY(errorFor("int f();", u"a.h"_s).contains(u"main"));
    }
};

RLAB_REGISTER_TEST(TestProgramFailures, "program_failures")
#include "test_program_failures.moc"
