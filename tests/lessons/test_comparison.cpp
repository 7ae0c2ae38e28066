#include "lessons/catalogue/catalogue.h"
#include "lessons/comparison/model/comparison_lesson.h"
#include "lessons/comparison/model/comparison_snapshot.h"
#include "support/command.h"
#include "support/exports.h"
#include "support/programs.h"
#include "support/runs.h"
#include "support/testing.h"
#include "support/window_driver.h"
#include "trace/position.h"
#include <QJsonArray>

using namespace Qt::StringLiterals;
using namespace rlab;

class TestComparison : public QObject {
    Q_OBJECT

    static ComparisonRun::Side sideOf(const QString& description, const RunPtr& run = {})
    {
        return {{lessonWithId(description.section(u' ', 0, 0)), optionsOf(description.section(u' ', 1)),
                 run ? run : runOf(description)},
                {}};
    }

    static std::shared_ptr<const ComparisonRun> compare(const QString& left, const QString& right,
                                                        const QString& by = u"auto"_s)
    {
        return ComparisonLesson::compare({sideOf(left), sideOf(right)}, by);
    }

    static QString differenceOf(const ComparisonRun& run)
    {
        const ComparisonRun::Difference difference = run.firstDifference({});
        return (difference.step ? toDigits(*difference.step) : u"none"_s) + u": "_s + difference.sentence;
    }

    static void checkEveryStep(const ComparisonRun& run)
    {
        for (Count step = 0; step <= run.total().steps; ++step) {
            const SnapshotPtr snapshot = run.snapshot(step);
            QCOMPARE(Position::lasting(*snapshot).stepIn(run), step);
            for (const int side : {0, 1}) {
                const ComparisonRun::Side& source = run.sides().at(side);
                const Snapshot& own = *snapshot->as<ComparisonSnapshot>().sides().at(side).snapshot;
                if (step > run.countOf(source))
                    QVERIFY(own.atEnd());
                else if (step > 0)
                    QCOMPARE(run.hasMoves() ? own.done().moves : own.done().calls - source.calls().skipped,
                             step);
            }
        }
        for (Count line = 1; line <= run.total().outputLines; ++line) {
            const Count step = run.stepOf(&Counts::outputLines, line);
            QVERIFY(run.snapshot(step)->done().outputLines >= line &&
                    run.snapshot(step - 1)->done().outputLines < line);
        }
    }

private slots:
    void bothStandAtTheSameCallOrMove()
    {
        checkEveryStep(*compare(u"hanoi discs=3"_s, u"adjacent discs=3"_s));
        checkEveryStep(*compare(u"adjacent discs=2"_s, u"hanoi discs=4"_s, u"call"_s));
        checkEveryStep(*compare(u"program example=fibonacci"_s, u"program example=fibonacci-memo"_s));
        checkEveryStep(*compare(u"program example=subsets"_s, u"maze rows=3 columns=3"_s));
        checkEveryStep(*compare(u"fractal"_s, u"program example=permutations"_s, u"call"_s));
    }

    void theOptionsGiveTheSameRunAgain()
    {
        const OpenRun both = comparisonLesson().withOptions(
            compare(u"program example=fibonacci argument=8"_s, u"program example=fibonacci-memo argument=8"_s));
        const RunPtr again = both.lesson->makeRun(both.options);
        QCOMPARE(again->snapshot(0)->caption().headline, u"Fibonacci beside Fibonacci with a memo"_s);
        QCOMPARE(again->snapshot(3)->caption().reason,
                 u"In all, Fibonacci with a memo makes 52 calls fewer."_s);
        const Growth growth = again->growth();
        QCOMPARE(growth.curve.valueAt(12), 465);
        QCOMPARE(growth.comparison.value_or(growth.curve).valueAt(12), 23);
    }

    void theFirstDifferenceIsFoundInCallsMovesOrOutput()
    {
        QCOMPARE(
            differenceOf(*compare(u"program example=fibonacci"_s, u"program example=fibonacci-memo"_s)),
            u"10: Call 10 is the first that differs. Left: fib(1) at depth 5. Right: fib(3) at depth 3."_s);
        QVERIFY(differenceOf(*compare(u"hanoi discs=64"_s, u"adjacent discs=64"_s)).startsWith(u"2: Move 2 "));
        QVERIFY(differenceOf(*compare(u"maze"_s, u"maze"_s, u"call"_s))
                    .startsWith(u"none: They make the same calls"));

        QVERIFY(differenceOf(*compare(u"program example=merge-sort"_s, u"program example=quicksort"_s))
                    .startsWith(u"1: Move 1 "));

        const QByteArray countdown = "def f(n):\n    if n:\n        print(%1)\n        f(n - 1)\nf(5)\n";
        const StudentProgram right(QByteArray(countdown).replace("%1", "n"), u"a.py"_s);
        const StudentProgram wrong(QByteArray(countdown).replace("%1", "max(n, 3)"), u"b.py"_s);
        QCOMPARE(differenceOf(*ComparisonLesson::compare(
                     {sideOf(u"program open=a"_s, right.run()), sideOf(u"program open=b"_s, wrong.run())},
                     u"auto"_s)),
                 u"5: Line 4 of the output is the first that differs. Left: “2”. Right: “3”."_s);
    }

    void aStudentsMovesAreComparedWhateverTheirWording()
    {
        const StudentProgram program(
            "def hanoi(n, a, b, c):\n    if n:\n        hanoi(n - 1, a, c, b)\n        print(a, '->', c)\n     "
            "   hanoi(n - 1, b, a, c)\nhanoi(3, 'A', 'B', 'C')\n",
            u"a.py"_s);
        const auto run = ComparisonLesson::compare(
            {sideOf(u"program open=a"_s, program.run()), sideOf(u"hanoi discs=3"_s)}, u"auto"_s);
        QCOMPARE(differenceOf(*run), u"none: No difference was found in their moves."_s);
    }

    void everyFormatIsExported()
    {
        const QTemporaryDir folder;
        for (const QString& suffix : ExportRequest::suffixes()) {
            const CommandOutcome outcome =
                callCommand(uR"(export hanoi --discs 2 --beside "adjacent --discs '1'" --size 320x180 -o )"_s +
                            folder.filePath(u"a."_s + suffix));
            QVERIFY2(outcome.status == 0, qPrintable(outcome.error));
        }
        const QStringList pages = pagesOfPdf(folder.filePath(u"a.pdf"_s));
        QCOMPARE(pages.size(), 5);
        QVERIFY(pages[3].contains(u"3 of 3") && pages[3].contains(u"2 of 2"));
        QCOMPARE(pageData(folder.filePath(u"a.html"_s))[u"frames"].toArray().size(), 5);
        const QStringList left = outputOf(*runOf(u"hanoi discs=2"_s));
        QCOMPARE(readFile(folder.filePath(u"a.txt"_s)).split('\n').at(2), left.last().toUtf8() + '\t');

        QVERIFY(callCommand(u"export hanoi --beside nothing -o a.png"_s)
                    .error.contains(u"--beside: There is no lesson"));
        QVERIFY(callCommand(u"export hanoi --beside program --at move:1 -o a.png"_s)
                    .error.contains(u"makes no moves"));
    }

    void theMenuPutsTwoRunsSideBySideAndAStopKeepsThem()
    {
        const WindowDriver app;
        QVERIFY(!app.find("comparisonTab"));
        app.open(u"hanoi discs=2"_s);
        app.choose(u"Lesson/Side by side with/Adjacent Hanoi"_s);
        QCOMPARE(app.snapshot().run()->total().moves, Count(8));
        app.press(Qt::Key_F4);
        QCOMPARE(app.headline(), u"Both have made move 2"_s);
        QVERIFY(app.notice().startsWith(u"Move 2 is the first that differs."));

        app.press(Qt::Key_T, Qt::ControlModifier);
        app.press(Qt::Key_1, Qt::ControlModifier);
        app.press(Qt::Key_F5);
        app.press(Qt::Key_PageUp, Qt::ControlModifier);
        app.press(Qt::Key_PageDown, {}, 2);
        QCOMPARE(app.headline(), u"Only Adjacent Hanoi goes on"_s);
    }
};

RLAB_REGISTER_TEST(TestComparison, "comparison")
#include "test_comparison.moc"
