#pragma once

#include "trace/growth.h"

#include <QCoreApplication>
#include <QStringList>

namespace rlab {

class ProgramRun;

/// How much work a program did at each of several sizes.
struct MeasuredGrowth {
    Q_DECLARE_TR_FUNCTIONS(MeasuredGrowth)

public:
    static constexpr int maxPoints = 100;
    static constexpr int maxSize = 1'000'000;

    struct Point {
        int size = 0;
        int calls = 0;
        int depth = 0;

        /// Counts only the calls of `functions`.
        static Point of(int size, const ProgramRun& run, const QStringList& functions);
        bool operator==(const Point&) const = default;
    };

    /// In the order of their sizes.
    QList<Point> points;

    /// Reads the option `growth`, which is SIZE:CALLS:DEPTH for each point. Throws InputError.
    static MeasuredGrowth parse(const QString& text);
    QString text() const;
    Growth asGrowth(const ProgramRun& run) const;
};

/// The functions whose calls count as the work of `run`: those that recurse in it, or else all but main.
QStringList functionsToMeasure(const ProgramRun& run);

} // namespace rlab
