#include "core/tool_search.h"
#include "lessons/program/model/program_examples.h"
#include "support/command.h"
#include "support/programs.h"
#include "support/runs.h"
#include "support/testing.h"

using namespace Qt::StringLiterals;
using namespace rlab;

/// The lessons and the examples in each programming language.
class TestListings : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { setListingLanguage(CodeLanguage::Cpp); }

    void aWholeProgramPrintsWhatRunDoes_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("language");
        for (const QString& lesson :
             {u"hanoi --discs 4"_s, u"adjacent"_s,
              u"fractal --mode alternating --left -0.00002 --right 1e-5 --width 0.0003 --depth 5"_s,
              u"maze --rows 5 --columns 6 --loops"_s}) {
            for (const QString& language : {u"cpp"_s, u"python"_s, u"java"_s})
                QTest::addRow("%s in %s", qPrintable(lesson), qPrintable(language)) << lesson << language;
        }
        QTest::newRow("no treasure") << u"maze --no-treasure"_s << u"python"_s;
    }

    void aWholeProgramPrintsWhatRunDoes()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, language);
        const QString source = callCommand(u"listing %1 --listing %2"_s.arg(arguments, language)).out;
        const StudentProgram program(source.toUtf8(),
                                     u"whole."_s + (language == u"python" ? u"py"_s : language));
        QStringList command{language == u"python" ? findUsualPython() : u"java"_s, program.path()};
        if (language == u"cpp") {
            command = {program.besideIt(u"whole"_s)};
            outputOfTool(
                {u"g++"_s, program.path(), u"-o"_s, command.first(), isWindows ? u"-static"_s : u"-w"_s});
        }
        const QString expected = callCommand(u"run "_s + arguments).out;
        QVERIFY(expected.count(u'\n') > 10);
        QCOMPARE(QString::fromUtf8(withUnixLineEnds(outputOfTool(command))), expected);
    }

    void stepsAreTheSameInEveryLanguage_data() { addSmallRunRows(); }

    void stepsAreTheSameInEveryLanguage()
    {
        QFETCH(QString, description);
        if (description.startsWith(u"program"))
            return;
        const RunPtr usual = runOf(description);
        for (const CodeLanguage language : {CodeLanguage::Python, CodeLanguage::Java}) {
            setListingLanguage(language);
            const RunPtr run = runOf(description);
            QCOMPARE(run->total().steps, usual->total().steps);
            QCOMPARE(outputOf(*run), outputOf(*usual));
            QCOMPARE(run->listing().brokenLines.isEmpty(), usual->listing().brokenLines.isEmpty());
            QCOMPARE(run->listing().lines.first().startsWith(u"def "), language == CodeLanguage::Python);
            QCOMPARE(firstInconsistencyIn(*run), u""_s);
        }
    }

    void pythonHasItsOwnSpelling()
    {
        setListingLanguage(CodeLanguage::Python);
        const QString headlines = headlinesOf(*runOf(u"maze rows=2 columns=2"_s)).join(u'\n');
        QVERIFY(headlines.contains(u"traverse_maze() returns True") && !headlines.contains(u"traverseMaze"));
        QCOMPARE(runOf(u"hanoi break=swap"_s)->listing().lines[4], u"    hanoi(src, mid, dst, n - 1)"_s);
        QCOMPARE(runOf(u"maze break=marks"_s)->listing().lines[1], u"    step_forward()  # no mark"_s);
    }

    void anExampleMakesTheSameCallsInEveryLanguage()
    {
        for (const ProgramExample& example : programExamples()) {
            QList<RunPtr> runs;
            for (const CodeLanguage language : listingLanguages()) {
                setListingLanguage(language);
                runs << runOf(u"program example="_s + example.name);
                const QByteArray which = keyOfExample(example.name, language, {}).toUtf8();
                QVERIFY2(runs.last()->total().calls == runs.first()->total().calls, which.constData());
                QVERIFY2(runs.last()->total().outputLines == runs.first()->total().outputLines,
                         which.constData());
                QVERIFY2(runs.last()->hasPicture() == runs.first()->hasPicture(), which.constData());
                QVERIFY2(runs.last()->as<ProgramRun>().memoHits() == runs.first()->as<ProgramRun>().memoHits(),
                         which.constData());
            }
        }
    }

    void aFileWithoutACallAsksForOne_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("source");
        QTest::newRow("C") << u"a.c"_s << "int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }"_ba;
        QTest::newRow("Python")
            << u"a.py"_s
            << "memo = dict()\ndef fib(n):\n\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\n# fib(3)"_ba;
        QTest::newRow("Java")
            << u"a.java"_s
            << "class Solution { private int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); } }"_ba;
    }

    void aFileWithoutACallAsksForOne()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, source);
        const StudentProgram program(source, name);
        QVERIFY(errorOf([&program] { program.run(); }).contains(u"such as fib(6)"));
        const auto run = program.run(u"call=fib(6)"_s);
        QVERIFY(headlinesOf(*run).contains(u"fib(6) returns 8"_s));
        QCOMPARE(run->trace().sourcePaths, QStringList{program.path()});
    }
};

RLAB_REGISTER_TEST(TestListings, "listings")
#include "test_listings.moc"
