#include "benchmark/measure.h"

#include "support/runs.h"

#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

double microsecondsPerSeek(const QString& description)
{
    constexpr int seeks = 2000;
    const RunPtr run = runOf(description);
    QRandomGenerator random(1);
    QList<Count> steps;
    for (int seek = 0; seek < seeks; ++seek)
        steps << anyStepUpTo(run->total().steps, random);
    QList<double> rounds;
    for (int round = 0; round < 15; ++round) {
        rounds << millisecondsOf([&] {
            for (const Count& step : std::as_const(steps))
                run->snapshot(step);
        });
    }
    return median(rounds) * 1000 / seeks;
}

void benchmarkSeeks(const QString& lesson)
{
    const double few = microsecondsPerSeek(lesson + u" discs=8"_s);
    const double many = microsecondsPerSeek(lesson + u" discs=64"_s);
    report(u"seek, %1, 8 discs"_s.arg(lesson), few, u"µs"_s);
    reportAtMost(u"seek, %1, 64 discs"_s.arg(lesson), many, u"µs"_s, 100);
    reportAtMost(u"  against 8 discs"_s, many / few, u"times"_s, 12);
    const auto memory = [&](int discs) {
        return costOfProcess(programWith(u"state %1 --discs %2 --at move:200"_s.arg(lesson).arg(discs)))
            .peakMegabytes;
    };
    reportAtMost(u"  memory of the process, against 8 discs"_s, memory(64) / memory(8), u"times"_s, 1.05);
}

void benchmarkPrinting()
{
    const double plain = costOfProcess({QStringLiteral(PLAIN_HANOI_PATH), u"22"_s}).milliseconds;
    const double ours = costOfProcess(programWith(u"run hanoi --discs 22"_s)).milliseconds;
    report(u"22 discs by plain recursion and printf"_s, plain, u"ms"_s);
    report(u"run hanoi --discs 22"_s, ours, u"ms"_s);
    reportAtMost(u"  against printf"_s, ours / plain, u"times"_s, 0.3);
}

/// Starting up flatters a ratio, so each is also gated net of a search of one cell.
void benchmarkMazeGrowth(const QString& kind, const std::function<QStringList(int side)>& command)
{
    constexpr int runs = 9;
    const ProcessCost none = costOfProcess(command(1), runs);
    const ProcessCost tenth = costOfProcess(command(324), runs);
    const ProcessCost full = costOfProcess(command(1024), runs);
    report(u"count, %1, 1,024 x 1,024"_s.arg(kind), full.milliseconds, u"ms"_s);
    reportAtMost(u"  memory"_s, full.peakMegabytes, u"MB"_s, 300);
    for (const auto& [name, cost, netTarget] : {std::tuple{u"time"_s, &ProcessCost::milliseconds, 12},
                                                std::tuple{u"memory"_s, &ProcessCost::peakMegabytes, 11}}) {
        reportAtMost(u"  %1, against a tenth of the cells"_s.arg(name), full.*cost / tenth.*cost, u"times"_s,
                     12);
        reportAtMost(u"    net of starting up"_s, (full.*cost - none.*cost) / (tenth.*cost - none.*cost),
                     u"times"_s, netTarget);
    }
}

} // namespace

void benchmarkSolvers()
{
    benchmarkSeeks(u"hanoi"_s);
    benchmarkSeeks(u"adjacent"_s);
    benchmarkPrinting();
    benchmarkMazeGrowth(u"generated maze"_s, [](int side) {
        return programWith(u"count maze --no-treasure --rows %1 --columns %1"_s.arg(side));
    });
    const QTemporaryDir folder;
    benchmarkMazeGrowth(u"open field"_s, [&folder](int side) {
        return programWith(u"count maze --file"_s) << writeOpenField(folder.filePath(u"field.txt"_s), side);
    });
}

} // namespace rlab
