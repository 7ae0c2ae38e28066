#include "benchmark/measure.h"

#include "support/runs.h"

#include <QElapsedTimer>
#include <QProcess>

#include <cstdio>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

int missedTargets = 0;

} // namespace

double millisecondsOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double median(QList<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

Count anyStepUpTo(const Count& last, QRandomGenerator& random)
{
    return ((Count(random.generate64()) << 56) + random.generate64()) % (last + 1);
}

QStringList programWith(const QString& arguments)
{
    return QStringList{QStringLiteral(PROGRAM_PATH)} + arguments.split(u' ');
}

ProcessCost costOfProcess(const QStringList& command, int runs)
{
    QList<double> times;
    QList<double> peaks;
    for (int run = 0; run < runs; ++run) {
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        times << millisecondsOf([&] {
            process.start(u"/usr/bin/time"_s, QStringList{u"--format=%M"_s} + command);
            if (!process.waitForFinished(-1) || process.exitCode() != 0)
                qFatal("%s failed", qPrintable(command.join(u' ')));
        });
        peaks << process.readAllStandardError().trimmed().split('\n').last().toDouble() * 1024 / 1e6;
    }
    return {median(times), median(peaks)};
}

QString writeOpenField(const QString& path, int side)
{
    writeFile(path, openField(side));
    return path;
}

void report(const QString& what, double value, const QString& unit)
{
    std::printf("%-64s %9.2f %s\n", qUtf8Printable(what), value, qUtf8Printable(unit));
    std::fflush(stdout);
}

void reportAtMost(const QString& what, double value, const QString& unit, double target)
{
    missedTargets += value > target ? 1 : 0;
    report(what, value,
           u"%1 at most %2: %3"_s.arg(unit, -6).arg(target).arg(value > target ? u"MISSED"_s : u"met"_s));
}

bool allTargetsMet()
{
    return missedTargets == 0;
}

double megabytesOfThisProcess(const QString& field)
{
    return QString::fromLatin1(readFile(u"/proc/self/status"_s))
               .section(field + u':', 1)
               .section(u"kB"_s, 0, 0)
               .toDouble() *
           1024 / 1e6;
}

} // namespace rlab
