#pragma once

#include "core/count.h"

#include <QList>
#include <QRandomGenerator>

#include <functional>

namespace rlab {

double millisecondsOf(const std::function<void()>& work);
double median(QList<double> values);
Count anyStepUpTo(const Count& last, QRandomGenerator& random);

struct ProcessCost {
    double milliseconds = 0;
    double peakMegabytes = 0;
};

/// The command that runs recursion-lab with these arguments.
QStringList programWith(const QString& arguments);
/// The medians of several runs of a program whose output goes to /dev/null.
ProcessCost costOfProcess(const QStringList& command, int runs = 5);

/// `field` is VmRSS for the present, or VmHWM for the peak.
double megabytesOfThisProcess(const QString& field);

/// Writes openField() and returns `path`.
QString writeOpenField(const QString& path, int side);

/// Writes a program that prints the Fibonacci number of its argument, and returns `path`.
QString writeFibonacci(const QString& path);

/// Writes a program that sorts as many random numbers as its argument says, and returns `path`.
QString writeQuicksort(const QString& path);

/// Prints a line of the results.
void report(const QString& what, double value, const QString& unit);
/// The same with a target. A miss makes the benchmark fail.
void reportAtMost(const QString& what, double value, const QString& unit, double target);
bool allTargetsMet();

void benchmarkSolvers();
void benchmarkWindow();
void benchmarkExport();
void benchmarkPrograms();
void benchmarkPythonAndJava();
void benchmarkMarking();
void benchmarkMemory();

} // namespace rlab
