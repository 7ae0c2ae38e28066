#include "core/tool_search.h"
#include "support/programs.h"
#include "support/runs.h"
#include "support/testing.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;
using namespace rlab;

namespace {

QString python()
{
    return qEnvironmentVariableIsEmpty("PYTHON") ? findUsualPython() : qEnvironmentVariable("PYTHON");
}

std::shared_ptr<const ProgramRun> runPython(const QByteArray& source)
{
    return StudentProgram(source, u"mine.py"_s).run();
}

} // namespace

/// Python programs, against their plain runs. The variable PYTHON chooses the interpreter.
class TestPython : public QObject {
    Q_OBJECT

private slots:
    void outputAndCallsAreThoseOfAPlainRun_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"closures", "classes", "generators"})
            QTest::newRow(name) << QString::fromLatin1(name);
    }

    void outputAndCallsAreThoseOfAPlainRun()
    {
        QFETCH(QString, name);
        const QString path = QStringLiteral(TEST_DATA "/python/%1.py").arg(name);
        const auto run = playRun(recordProgram({{path}, {}, "5 3 8\n"}).value_or(ProgramTrace()));
        QVERIFY(run);
        QCOMPARE(run->trace().errors, "");
        QCOMPARE(run->trace().output, outputOfTool({python(), u"-B"_s, path}, "5 3 8\n"));

        const QByteArray profiled =
            outputOfTool({python(), u"-B"_s, QFINDTESTDATA("count_calls.py"), path}, "5 3 8\n").trimmed();
        const QJsonObject counts = QJsonDocument::fromJson(profiled.split('\n').last()).object();
        const QMap<QString, int> calls = run->callsOfEachFunction();
        QVERIFY(calls.size() > 3);
        for (const auto [function, count] : calls.asKeyValueRange()) {
            // The profiler has no name for a lambda, sees no hit of a cache, and counts closing a generator.
            const int unseen = function == u"fib" ? run->memoHits() : 0;
            if (function != u"fact" && function != u"orders")
                QCOMPARE(count - unseen, counts[function.section(u'.', -1)].toInt());
        }
        if (name != u"closures")
            QCOMPARE(firstInconsistencyIn(*run), u""_s);
    }

    void everyFrameHasTrueValues()
    {
        const auto run = runPython(R"(
class Box:
    def __init__(self): self.items = []
def grow(box, table, n):
    box.items += [n]
    table[n] = (n, "é")
    if n: grow(box, table, n - 1)
    else:
        box.me = box
        del table[1]
        print("here")
big = 2 ** 70
marks = {True}
grow(Box(), {}, 2)
)");
        for (const int depth : {1, 3})
            QCOMPARE(
                valuesAtOutput(*run, 1, depth),
                R"({"box":{"items":[2,1,0],"me":{"cycle":true}},"table":[[2,[2,"é"]],[0,[0,"é"]]],"n":)"_ba +
                    QByteArray::number(3 - depth) + '}');
        QCOMPARE(valuesAtOutput(*run, 1, 0), R"({"big":1180591620717411303424,"marks":[true]})");
    }

    void changesAreSeenInLongRunsToo()
    {
        const auto run = runPython(R"(
import heapq
def work(a, heap, grid, seen):
    for i in range(30000): pass
    a[0], a[-1] = a[-1], a[0]
    a[1:2] = [7, 8]
    a.pop(0)
    heapq.heappush(heap, 0)
    grid[1][0] += 5
    seen.discard(1)
    print()
work([1, 2, 3], [4], [[0], [0]], {1, 2})
)");
        QCOMPARE(valuesAtOutput(*run, 1, 1),
                 R"({"a":[7,8,1],"heap":[0,4],"grid":[[0],[5]],"seen":[2],"i":29999})");
    }

    void captionsSpeakPython()
    {
        const auto run = runPython(R"(
from functools import cache
@cache
def fib(n):
    if n < 2:  # the base case
        return n
    return fib(n - 1) + fib(n - 2)
def pairs(word):
    yield [word, None], {1: True}
fib(3)
list(pairs("ab"))
)");
        const QStringList headlines = headlinesOf(*run);
        for (const QString& wanted : {u"Test: n < 2"_s, u"fib(1) is in the cache"_s, u"pairs('ab') goes on"_s,
                                      u"pairs('ab') yields (['ab', None], {1: True})"_s})
            QVERIFY2(headlines.contains(wanted), qPrintable(wanted + u'\n' + headlines.join(u'\n')));
        QCOMPARE(run->memoHits(), 1);
        QCOMPARE(run->snapshot(headlines.indexOf(u"fib(0) returns 0"_s) + 1)->caption().reason,
                 u"Back in fib(2), the line now reads: return 1 + 0"_s);
    }

    void aCallerWaitsAtItsOwnLineForEachOfItsCalls()
    {
        const auto run = runPython(
            "def fib(n):\n    if n < 2:\n        return n\n    return fib(n - 1) + fib(n - 2)\nfib(4)\n");
        for (Count step = 1; step < run->total().steps; ++step) {
            const SnapshotPtr here = run->snapshot(step);
            for (int depth = 1; depth < here->step().level; ++depth)
                QCOMPARE(here->frame(depth).line, 4);
        }
    }

    void classVariablesNamedTuplesAndLeavesAreShown()
    {
        const auto run = StudentProgram(R"(
from collections import namedtuple
class Leaf(namedtuple("Leaf", "v")):
    pass
class Add:
    calls = 0
    def __init__(self, l=None, r=None): self.l, self.r = l, r
    def total(self, node):
        Add.calls += 1
        if type(node) is Leaf: return print(node.v)
        self.total(node.l), self.total(node.r)
)",
                                        u"a.py"_s)
                             .run(u"call=total(Add(Leaf(1),Add(Leaf(2),Leaf(3))))"_s);
        QCOMPARE(valuesAtOutput(*run, 3, 0), R"({"calls":5})");
        QCOMPARE(valuesAtOutput(*run, 1, 2), R"({"self":{"l":null,"r":null},"node":{"v":1}})");
        QVERIFY(headlinesOf(*run).join(u'\n').contains(u", →3) begins"));
    }

    void anUncaughtExceptionEndsOnItsLine()
    {
        const auto run =
            runPython("def total(a, i):\n    return a[i] + total(a, i + 1)\nprint(total([1, 2], 0))\n");
        QCOMPARE(run->snapshot(run->total().steps)->caption().headline,
                 u"IndexError at line 2 of total(a, 2)"_s);
        QVERIFY(!run->trace().errors.contains("rlab"));
    }

    void theRecursionLimitIsPythons()
    {
        const QByteArray source =
            "import sys\nsys.setrecursionlimit(80)\ndef down(n):\n    print(n)\n    down(n + 1)\n"
            "def bottom(n):\n    try: return bottom(n + 1)\n    except RecursionError: return n\n"
            "print(bottom(0))\ndown(0)\n";
        const StudentProgram program(source, u"deep.py"_s);
        const auto run = program.run();
        QCOMPARE(run->trace().output.split('\n').first(),
                 outputOfTool({python(), program.path()}).split('\n').first());
        QVERIFY2(run->failure().contains(u"down keeps calling itself"), qPrintable(run->failure()));
    }

    void aSyntaxErrorIsOnItsLineInItsFile()
    {
        const StudentProgram program("import helper\nhelper.f()\n", u"main.py"_s);
        writeFile(program.besideIt(u"helper.py"_s), "x = 1\ndef f(:\n    pass\n");
        const QString reason = program.tryToRun()->snapshot(1)->caption().reason;
        QVERIFY2(reason.startsWith(u"Line 2 (helper.py): SyntaxError"), qPrintable(reason));
    }

    void aSyntaxErrorComesBeforeAMissingCall()
    {
        const QString reason = StudentProgram("def f(n):\n    return n\n  print(f(3))\n", u"a.py"_s)
                                   .tryToRun()
                                   ->snapshot(1)
                                   ->caption()
                                   .reason;
        QVERIFY2(reason.startsWith(u"Line 3: IndentationError"), qPrintable(reason));
    }

    void stepsSurviveAnEndlessWait()
    {
        const auto run =
            StudentProgram("import time\ndef wait(n):\n    time.sleep(60)\nprint('a')\nwait(4)\n", u"a.py"_s)
                .run(u"seconds=1"_s);
        QCOMPARE(withUnixLineEnds(run->trace().output), "a\n");
        QVERIFY2(run->failure().contains(u"line 3 of wait(4)"), qPrintable(run->failure()));
    }

    void aTurtleDrawsStrokes()
    {
        const auto run = runPython(R"(
import turtle
def koch(size, depth):
    if depth == 0: return turtle.forward(size)
    for angle in 60, -120, 60, 0:
        koch(size / 3, depth - 1)
        turtle.left(angle)
turtle.penup(); turtle.back(45); turtle.pendown()
koch(90, 2)
turtle.done()
)");
        QVERIFY(run->showsStrokes());
        QCOMPARE(run->total().moves, 16);
        QCOMPARE(run->facts().strokes.back().depth, 3);
        QCOMPARE(run->facts().strokes.back().line.p2().toPoint(), QPoint(45, 0));
        QCOMPARE(firstInconsistencyIn(*run), u""_s);
    }

    void aMissingInterpreterIsNamed()
    {
        const QByteArray usual = qgetenv("PYTHON");
        qputenv("PYTHON", "no-such-python");
        const QString error = errorOf([] { runPython("print(1)\n"); });
        qputenv("PYTHON", usual);
        QVERIFY2(error.contains(u"no-such-python") && error.contains(u"python.org"), qPrintable(error));
    }
};

RLAB_REGISTER_TEST(TestPython, "python")
#include "test_python.moc"
