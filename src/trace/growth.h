#pragma once

#include "core/count.h"

#include <QCoreApplication>
#include <QStringList>

#include <functional>

namespace rlab {

/// How a lesson's work grows with its size, with one run's numbers put in.
struct Growth {
    Q_DECLARE_TR_FUNCTIONS(Growth)

public:
    struct Formula {
        QString name;
        QString general;
        QString forThisRun;
    };

    struct Curve {
        QString name;
        /// Null if there is no curve.
        std::function<double(int size)> valueAt;
        /// The sizes at which it was measured, in order. A formula has none.
        QList<int> sizes{};
    };

    QList<Formula> formulas;

    /// "Moves for n discs"
    QString plotTitle;
    int firstSize = 0;
    int lastSize = 0;
    /// This run's point on the plot, if `value` is above 0.
    int size = 0;
    Count value = 0;
    Curve curve;
    /// A second curve for comparison, if the lesson has one.
    std::optional<Curve> comparison;
    /// For a measured program: the greatest depth at each size.
    Curve depth;
};

/// "2⁶⁴"
QString powerText(int base, int exponent);

/// "31 seconds", "about 584,542,046,091 years": uses the largest unit that gives at least 2.
QString durationPhrase(const Count& seconds);

} // namespace rlab
