#include "benchmark/measure.h"

#include "lessons/program/runner/program_document.h"
#include "support/runs.h"
#include "support/window_driver.h"

#include <QApplication>
#include <QTest>

using namespace Qt::StringLiterals;

namespace rlab {

QString writeFibonacci(const QString& path)
{
    writeFile(path, "#include <iostream>\n#include <string>\n#include <vector>\n"
                    "long fib(int n) {\n  if (n < 2)\n    return n;\n  return fib(n - 1) + fib(n - 2);\n}\n"
                    "int main(int, char** argv) {\n  std::cout << fib(std::stoi(argv[1])) << '\\n';\n}\n");
    return path;
}

QString writeQuicksort(const QString& path)
{
    writeFile(path, R"(#include <stdlib.h>
void swap(int* a, int* b) {
  int t = *a;
  *a = *b;
  *b = t;
}
void sort(int a[], int lo, int hi) {
  if (lo >= hi) return;
  int i = lo;
  for (int j = lo; j < hi; j++)
    if (a[j] < a[hi]) swap(&a[i++], &a[j]);
  swap(&a[i], &a[hi]);
  sort(a, lo, i - 1);
  sort(a, i + 1, hi);
}
int main(int count, char** words) {
  int n = atoi(words[1]), *a = malloc(n * sizeof(int));
  for (int i = 0; i < n; i++) a[i] = rand() % 100000;
  sort(a, 0, n - 1);
}
)");
    return path;
}

namespace {

/// About 4,000 lines that declare, test and write, in functions of that many lines each.
QString writeLongProgram(const QString& path, int linesEach)
{
    constexpr int lines = 3960;
    QString source = u"#include <cstdio>\nint table[8];\n"_s;
    QString calls;
    for (int line = 0; line < lines; ++line) {
        const int own = line % linesEach;
        if (own == 0)
            source += u"void f%1(int v0) {"_s.arg(line);
        calls += own == 0 ? u"f%1(1);"_s.arg(line) : QString();
        source += own % 2 == 0 ? u"int v%1 = v%2 + 1;"_s.arg(own / 2 + 1).arg(own / 2)
                               : u"if (v%1 & 3) table[%2] += v%1;"_s.arg(own / 2 + 1).arg(own % 8);
        source += own == linesEach - 1 ? u"}\n"_s : u"\n"_s;
    }
    writeFile(path, (source + u"int main() {"_s + calls + u"}\n"_s).toUtf8());
    return path;
}

ProcessCost costOfCounting(const QString& source, int argument = 0)
{
    return costOfProcess(programWith(u"count program --source %1 --arg %2"_s.arg(source).arg(argument)), 3);
}

double millisecondsAfterEdit(const QString& source)
{
    const WindowDriver app;
    app.openFile(source);
    auto& document = static_cast<ProgramDocument&>(app.session().lessons.current().document());
    document.setInput({u"5"_s}, "");
    app.press(Qt::Key_R, Qt::ControlModifier);
    QList<double> times;
    for (int edit = 0; edit < 5 && QTest::qWaitFor([&] { return !document.buildCache().isBusy(); }); ++edit) {
        app.press(Qt::Key_F2);
        app.press(Qt::Key_End, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), u"int unused%1() { return 1; }"_s.arg(edit));
        times << millisecondsOf([&] { app.press(Qt::Key_R, Qt::ControlModifier); });
        if (!document.trace()->hasRun() || document.trace()->functions.size() != 3 + edit)
            qFatal("the edited program did not run");
    }
    return median(times);
}

void benchmarkData(const QTemporaryDir& folder)
{
    const QString sort = writeQuicksort(folder.filePath(u"sort.c"_s));
    const ProcessCost none = costOfCounting(sort, 1);
    const ProcessCost few = costOfCounting(sort, 2000);
    const ProcessCost many = costOfCounting(sort, 20'000);
    report(u"count of a quicksort of 20,000 numbers"_s, many.milliseconds, u"ms"_s);
    reportAtMost(u"  against 2,000"_s, many.milliseconds / few.milliseconds, u"times"_s, 15);
    report(u"  the same, net of building"_s,
           (many.milliseconds - none.milliseconds) / (few.milliseconds - none.milliseconds), u"times"_s);
    reportAtMost(u"  peak memory"_s, many.peakMegabytes, u"MB"_s, 300);

    const ProcessCost split = costOfCounting(writeLongProgram(folder.filePath(u"split.cpp"_s), 20));
    const ProcessCost whole = costOfCounting(writeLongProgram(folder.filePath(u"whole.cpp"_s), 3960));
    report(u"count of one function of 3,960 lines"_s, whole.milliseconds, u"ms"_s);
    reportAtMost(u"  against the same lines in small functions"_s, whole.milliseconds / split.milliseconds,
                 u"times"_s, 3);
    reportAtMost(u"  peak memory"_s, whole.peakMegabytes, u"MB"_s, 300);
}

} // namespace

void benchmarkPrograms()
{
    const QTemporaryDir folder;
    const QString source = writeFibonacci(folder.filePath(u"fib.cpp"_s));
    const auto costOf = [&source](int n) {
        return costOfProcess(
            programWith(u"state program --source %1 --arg %2 --at step:1"_s.arg(source).arg(n)));
    };
    const ProcessCost plain = costOfProcess({u"g++"_s, source, u"-o"_s, folder.filePath(u"plain"_s)});
    const ProcessCost small = costOf(5);
    const ProcessCost large = costOf(27);
    report(u"plain compile of the Fibonacci program"_s, plain.milliseconds, u"ms"_s);
    reportAtMost(u"  from Run to the first step of fib(5)"_s, small.milliseconds / plain.milliseconds,
                 u"compiles"_s, 1.5);
    reportAtMost(u"  the same in the window, after an edit"_s,
                 millisecondsAfterEdit(source) / plain.milliseconds, u"compiles"_s, 1);
    reportAtMost(u"  recording fib(27) takes more"_s,
                 (large.milliseconds - small.milliseconds) / plain.milliseconds, u"compiles"_s, 3);
    reportAtMost(u"  peak memory of any one of its processes"_s, large.peakMegabytes, u"MB"_s, 300);
    benchmarkData(folder);
    benchmarkPythonAndJava();
}

} // namespace rlab
