#include "benchmark/measure.h"
#include "support/runs.h"

#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

ProcessCost costOfCount(const QString& source, int argument)
{
    return costOfProcess(programWith(u"count program --source %1 --arg %2"_s.arg(source).arg(argument)));
}

void benchmarkPython(const QTemporaryDir& folder)
{
    const QByteArray fibonacci =
        "def fib(n):\n    if n < 2:\n        return n\n    return fib(n - 1) + fib(n - 2)\n"
        "print(fib(int(sys.argv[1])))\n";
    const QString source = folder.filePath(u"fib.py"_s);
    const QString traced = folder.filePath(u"traced.py"_s);
    writeFile(source, "import sys\n" + fibonacci);
    writeFile(traced,
              "import sys\ndef trace(frame, event, argument):\n    return trace\nsys.settrace(trace)\n" +
                  fibonacci);
    const ProcessCost empty = costOfProcess({u"python3"_s, traced, u"24"_s});
    const ProcessCost whole = costOfCount(source, 24);
    report(u"count of fib(24) in Python"_s, whole.milliseconds, u"ms"_s);
    reportAtMost(u"  against an empty trace function"_s, whole.milliseconds / empty.milliseconds, u"times"_s,
                 15);
    reportAtMost(u"  peak memory"_s, whole.peakMegabytes, u"MB"_s, 300);

    const QString sort = folder.filePath(u"sort.py"_s);
    writeFile(sort, R"(import random, sys
def sort(a, lo, hi):
    if lo >= hi: return
    i = lo
    for j in range(lo, hi):
        if a[j] < a[hi]:
            a[i], a[j] = a[j], a[i]
            i += 1
    a[i], a[hi] = a[hi], a[i]
    sort(a, lo, i - 1)
    sort(a, i + 1, hi)
a = random.Random(1).sample(range(100000), int(sys.argv[1]))
sort(a, 0, len(a) - 1)
)");
    const ProcessCost many = costOfCount(sort, 2000);
    report(u"count of a quicksort of 2,000 numbers in Python"_s, many.milliseconds, u"ms"_s);
    reportAtMost(u"  against 200"_s, many.milliseconds / costOfCount(sort, 200).milliseconds, u"times"_s, 20);
}

void benchmarkJava(const QTemporaryDir& folder)
{
    const QString source = folder.filePath(u"Fib.java"_s);
    writeFile(source, R"(public class Fib {
  static long fib(int n) {
    if (n < 2)
      return n;
    return fib(n - 1) + fib(n - 2);
  }
  public static void main(String[] args) {
    System.out.println(fib(Integer.parseInt(args[0])));
  }
}
)");
    for (const auto& [n, target] : {std::pair{5, 1.5}, std::pair{27, 3.0}}) {
        const ProcessCost plain = costOfProcess({u"java"_s, source, QString::number(n)});
        const ProcessCost whole = costOfCount(source, n);
        report(u"count of fib(%1) in Java"_s.arg(n), whole.milliseconds, u"ms"_s);
        reportAtMost(u"  against java Fib.java"_s, whole.milliseconds / plain.milliseconds, u"times"_s, target);
    }
}

} // namespace

void benchmarkPythonAndJava()
{
    const QTemporaryDir folder;
    benchmarkPython(folder);
    benchmarkJava(folder);
}

} // namespace rlab
