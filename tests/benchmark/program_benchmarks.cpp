#include "benchmark/measure.h"
#include "support/runs.h"

#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace rlab {

QString writeFibonacci(const QString& path)
{
    writeFile(path, "#include <iostream>\n#include <string>\n#include <vector>\n"
                    "long fib(int n) {\n  if (n < 2)\n    return n;\n  return fib(n - 1) + fib(n - 2);\n}\n"
                    "int main(int, char** argv) {\n  std::cout << fib(std::stoi(argv[1])) << '\\n';\n}\n");
    return path;
}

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
                 u"compiles"_s, 5);
    reportAtMost(u"  recording fib(27) takes more"_s,
                 (large.milliseconds - small.milliseconds) / plain.milliseconds, u"compiles"_s, 3);
    reportAtMost(u"  peak memory of any one of its processes"_s, large.peakMegabytes, u"MB"_s, 300);
}

} // namespace rlab
