#include "lessons/program/model/program_examples.h"
#include "lessons/program/runner/growth_measurement.h"
#include "support/programs.h"
#include "support/runs.h"
#include "support/testing.h"

using namespace Qt::StringLiterals;
using namespace rlab;

class TestExamples : public QObject {
    Q_OBJECT

    static int fibCalls(int n) { return n < 2 ? 1 : 1 + fibCalls(n - 1) + fibCalls(n - 2); }

    static GrowthMeasurement::Result measure(const Run& run, int first, int last)
    {
        const auto& program = run.as<ProgramRun>();
        return GrowthMeasurement{SizeSource::allIn(program).first(), first, last}.measure(program, [](int) {},
                                                                                          {});
    }

private slots:
    void cleanup() { setListingLanguage(CodeLanguage::Cpp); }

    void everyRecordedArgumentGivesTheSameCallsInEachLanguage()
    {
        for (const ProgramExample& example : programExamples()) {
            const ExampleArgument argument = example.argument.value_or(ExampleArgument());
            QSet<QString> sources;
            for (const QString& recorded : argument.recorded) {
                QCOMPARE(argument.parse(recorded), recorded);
                std::set<Count> calls;
                for (const CodeLanguage language : listingLanguages()) {
                    setListingLanguage(language);
                    const RunPtr run =
                        ProgramLesson().makeRun({{u"example"_s, example.name}, {u"argument"_s, recorded}});
                    const ProgramTrace& trace = run->as<ProgramRun>().trace();
                    const QList<SourceText> wanted =
                        argument.putInto(traceOfExample({{u"example"_s, example.name}}).files, recorded);
                    QCOMPARE(trace.files.first().bytes().simplified(), wanted.first().bytes().simplified());
                    QCOMPARE(run->warning(), QString());
                    calls.insert(run->total().calls);
                    sources << trace.sourceText();
                }
                QVERIFY2(calls.size() == 1, qPrintable(example.name + u' ' + recorded));
            }
            QCOMPARE(sources.size(), 3 * argument.recorded.size());
        }
    }

    void anArgumentThatWasNotRecordedRunsOnlyOnRequest()
    {
        setListingLanguage(CodeLanguage::Python);
        const Options options{{u"example"_s, u"merge-sort"_s}, {u"argument"_s, u" 3;-1  2, "_s}};
        QVERIFY(errorOf([&] {
                    ProgramLesson().makeRun(options);
                }).startsWith(u"This example is recorded only with: 31, 41"));
        QCOMPARE(outputOf(*makeProgramRun(options)), QStringList{u"-1 2 3"_s});
        for (const QString& bad : {u"1); import os #"_s, u""_s, u"1.5"_s, u"1000"_s})
            QVERIFY(errorOf([&] {
                        makeProgramRun({{u"example"_s, u"merge-sort"_s}, {u"argument"_s, bad}});
                    }).contains(u"is not allowed"));
    }

    void withoutItsLanguageAnExampleOffersWhatIsRecorded()
    {
        setListingLanguage(CodeLanguage::Python);
        qputenv("PYTHON", "no-such-python");
        const QString error =
            errorOf([] { makeProgramRun({{u"example"_s, u"factorial"_s}, {u"argument"_s, u"7"_s}}); });
        const RunPtr recorded = makeProgramRun({{u"example"_s, u"factorial"_s}, {u"argument"_s, u"10"_s}});
        qunsetenv("PYTHON");
        QVERIFY2(error.startsWith(u"Without running it, this example plays only with: 5; 3; 10."),
                 qPrintable(error));
        QCOMPARE(outputOf(*recorded), QStringList{u"3628800"_s});
    }

    void recordedGrowthIsThatOfPlainRecursion()
    {
        const Growth growth = runOf(u"program example=fibonacci argument=8"_s)->growth();
        QCOMPARE(growth.curve.sizes.size(), 5);
        for (const int n : growth.curve.sizes) {
            QCOMPARE(growth.curve.valueAt(n), fibCalls(n));
            QCOMPARE(growth.depth.valueAt(n), n);
        }
        QCOMPARE(growth.size, 8);
    }

    void theSizeIsFoundWhereverItIsGiven_data()
    {
        QTest::addColumn<QByteArray>("entry");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QByteArray>("input");
        QTest::newRow("literal") << "limit = 99  # fib(7)\nprint('fib(8)', fib(4))"_ba << QString()
                                 << QByteArray();
        QTest::newRow("named") << "n = 4\nprint(fib(n))"_ba << QString() << QByteArray();
        QTest::newRow("input") << "print(fib(int(input())))"_ba << QString() << "4\n"_ba;
        QTest::newRow("argument") << "import sys\nprint(fib(int(sys.argv[1])))"_ba << u"arg=4"_s
                                  << QByteArray();
        QTest::newRow("call") << QByteArray() << u"call=fib(4)"_s << QByteArray();
        QTest::newRow("list") << "print(fib(len([5, 6, 7])))"_ba << QString() << QByteArray();
    }

    void theSizeIsFoundWhereverItIsGiven()
    {
        QFETCH(QByteArray, entry);
        QFETCH(QString, options);
        QFETCH(QByteArray, input);
        const StudentProgram program(
            "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\n" + entry, u"a.py"_s);
        const auto [growth, problem] = measure(*program.run(options, input), 1, 3);
        QCOMPARE(problem, QString());
        QCOMPARE(growth.text(), u"1:%1:1,2:%2:2,3:%3:3"_s.arg(fibCalls(1)).arg(fibCalls(2)).arg(fibCalls(3)));
    }

    void measuringStopsAtTheFirstSizeThatFails()
    {
        const StudentProgram program(
            "def down(n):\n    return 1 // (4 - n) + (down(n - 1) if n else 0)\ndown(2)\n", u"a.py"_s);
        const auto [growth, problem] = measure(*program.run(), 2, 6);
        QCOMPARE(growth.text(), u"2:3:3,3:4:4"_s);
        QVERIFY2(problem.startsWith(u"Measuring stopped at n = 4.") && problem.contains(u"ZeroDivisionError"),
                 qPrintable(problem));
    }
};

RLAB_REGISTER_TEST(TestExamples, "examples")
#include "test_examples.moc"
