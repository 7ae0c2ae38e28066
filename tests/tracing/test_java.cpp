#include "support/programs.h"
#include "support/runs.h"
#include "support/testing.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;
using namespace rlab;

namespace {

std::shared_ptr<const ProgramRun> runJava(const QByteArray& source)
{
    return StudentProgram(source, u"Mine.java"_s).run();
}

} // namespace

/// Java programs, against their plain runs.
class TestJava : public QObject {
    Q_OBJECT

private slots:
    void outputAndCallsAreThoseOfAPlainRun()
    {
        const QString folder = QStringLiteral(TEST_DATA "/java");
        const QString path = folder + u"/course/Features.java"_s;
        const QTemporaryDir classes;
        outputOfTool(
            {u"javac"_s, u"-encoding"_s, u"UTF-8"_s, u"-d"_s, classes.path(), u"-sourcepath"_s, folder, path});
        const QByteArray plain =
            outputOfTool({u"java"_s, u"-Dfile.encoding=UTF-8"_s, u"-Dstdout.encoding=UTF-8"_s, u"-cp"_s,
                          classes.path(), u"course.Features"_s},
                         "m c x\n");
        const auto run = playRun(recordProgram({{path}, {}, "m c x\n"}).value_or(ProgramTrace()),
                                 optionsOf(u"hide=Counter.hit"_s));
        QVERIFY(run);
        QCOMPARE(run->trace().output, plain);
        QCOMPARE(run->trace().status, 3);
        QCOMPARE(run->trace().untracedNames(), QStringList());

        QMap<QString, int> counted{{u"Counter.report"_s, 1}};
        for (const QRegularExpressionMatch& match :
             QRegularExpression(u"calls of (.*)=(.*)"_s).globalMatch(QString::fromUtf8(plain)))
            counted.insert(match.captured(1), match.captured(2).toInt());
        QCOMPARE(run->callsOfEachFunction(), counted);
        QCOMPARE(firstInconsistencyIn(*run), u""_s);
    }

    void everyFrameHasTrueValuesInLongRunsToo()
    {
        const auto run = runJava(R"(import java.util.*;
            public class NotMine {
                static int count;
                static char[] letters = {'a', 'b'};
                record Pair(int a, String b) {}
                long sum;
                void work(int[][] grid, List<Pair> pairs, Map<String, Double> map, StringBuilder text) {
                    for (int i = 0; i < 30000; i++) count++;
                    grid[1][0] += 5;
                    Arrays.fill(grid[0], -300);
                    letters[1] = 'é';
                    pairs.add(new Pair(1, "x"));
                    for (var entry : map.entrySet()) entry.setValue(0.5);
                    text.append("bc").reverse();
                    sum -= 2;
                    int a = 1, b;
                    b = a++;
                    System.out.println();
                }
                public static void main(String[] args) {
                    new NotMine().work(new int[2][1], new ArrayList<>(), new TreeMap<>(Map.of("k", 1.0)), new StringBuilder("a"));
                }
            })");
        QCOMPARE(
            valuesAtOutput(*run, 1, 2),
            R"({"grid":[[-300],[5]],"pairs":[{"a":1,"b":"x"}],"map":[["k",0.5]],"text":"cba","this":{"sum":-2},"a":2,"b":1})");
        QCOMPARE(valuesAtOutput(*run, 1, 0), R"({"count":30000,"letters":["a","é"]})");
    }

    void anUncaughtExceptionEndsOnItsLine()
    {
        const auto run =
            runJava("class A {\n static int total(int[] a, int i) {\n return a[i] + total(a, i + 1); }\n"
                    "public static void main(String[] x) { int[] a = {1, 2}; total(a, 0); } }");
        QCOMPARE(run->snapshot(run->total().steps)->caption().headline,
                 u"ArrayIndexOutOfBoundsException at line 3 of total(a, 2)"_s);
    }

    void runawayRecursionIsExplained()
    {
        const auto run = runJava("class A { static int down(int n) { return down(n - 2); }\n"
                                 "public static void main(String[] x) { down(5); } }");
        QVERIFY2(run->failure().contains(u"StackOverflowError") &&
                     run->failure().contains(u"n falls by 2 each time"),
                 qPrintable(run->failure()));
    }

    void aCompilerErrorIsOnItsLine()
    {
        const auto run =
            StudentProgram("\xEF\xBB\xBF"
                           "class A {\r\n public static void main(String[] x) {\r\n  int a = b;\r\n }\r\n}",
                           u"A.java"_s)
                .tryToRun();
        QCOMPARE(run->snapshot(1)->caption().reason, u"Line 3: cannot find symbol: variable b"_s);
    }

    void aRuntimeWithoutACompilerIsNamed()
    {
        qputenv("JDK_JAVA_OPTIONS", "--limit-modules java.base");
        const QString error = errorOf([] { runJava("class A { public static void main(String[] x) {} }"); });
        qunsetenv("JDK_JAVA_OPTIONS");
        QVERIFY2(error.contains(u"it is a JRE"), qPrintable(error));
    }
};

RLAB_REGISTER_TEST(TestJava, "java")
#include "test_java.moc"
