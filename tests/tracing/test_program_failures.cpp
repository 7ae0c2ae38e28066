#include "core/tool_search.h"
#include "support/command.h"
#include "support/programs.h"
#include "support/runs.h"
#include "support/testing.h"
#include "tracing/process/limited_process.h"

using namespace Qt::StringLiterals;
using namespace rlab;

class TestProgramFailures : public QObject {
    Q_OBJECT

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
        row("int f(int n) { assert(n < 0); return 0; }",
            isWindows ? u"Assertion failed: n < 0" : u"Assertion `n < 0' failed.");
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
        QVERIFY(withUnixLineEnds(run->trace().output).startsWith("before\n") &&
                run->callNumbered(2).isUnfinished);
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
            // Under wine, a program whose stack is full ends as if all were well.
            QVERIFY(plainCrashes == (share > 1) || isWindows);
            QCOMPARE(run->ending(), ProgramTrace::Ending::Exited);
            QCOMPARE(run->warning().contains(u"would overflow at about depth"), share > 1);
            QCOMPARE(ProgramLesson::play(ProgramTrace::decode(run->trace().encode()), {})->warning(),
                     run->warning());
        }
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

    void aMissingToolIsNamedAndTheExamplesStillPlay_data()
    {
        QTest::addColumn<QString>("advice");
        QTest::newRow("PATH=/nowhere") << installAdvice(Tool::Compiler);
        QTest::newRow("RECURSION_LAB_INSTRUMENTER=/nowhere/instrumenter") << u"libclang"_s;
        QTest::newRow("CXX=no-such-compiler") << u"CXX names"_s;
    }

    void aMissingToolIsNamedAndTheExamplesStillPlay()
    {
        QFETCH(QString, advice);
        if (isWindows && QByteArray(QTest::currentDataTag()).startsWith("PATH"))
            QSKIP("Here the path also leads to Qt.");
        const auto call = [](const QStringList& arguments) {
            QProcess command;
            command.setProcessEnvironment(environmentWith({QString::fromLatin1(QTest::currentDataTag())}));
            command.start(QStringLiteral(PROGRAM_PATH), QStringList{u"run"_s, u"program"_s} + arguments);
            return finishCommand(command);
        };
        const CommandOutcome own = call({u"--source"_s, programInTestData(u"modern.cpp"_s)});
        QVERIFY2(own.error.contains(advice), qPrintable(own.error));
        QCOMPARE(own.status, 1);
        QCOMPARE(call({u"--example"_s, u"queens"_s}).out.trimmed(), u"solved"_s);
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
