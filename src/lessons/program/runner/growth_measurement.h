#pragma once

#include "lessons/program/model/measured_growth.h"
#include "lessons/program/runner/size_source.h"

namespace rlab {

/// The user's request to run a program at several sizes.
struct GrowthMeasurement {
    Q_DECLARE_TR_FUNCTIONS(GrowthMeasurement)

public:
    static constexpr int maxRuns = 12;
    static constexpr int maxListLength = 20'000;

    SizeSource source;
    int first = 0;
    int last = 0;

    struct Result {
        MeasuredGrowth growth;
        /// Says at which size the program first failed, and why. Empty if it never did.
        QString problem;
    };

    /// Evenly spaced, from `first` up to `last`.
    QList<int> sizes() const;
    /// Runs the program of `run`, and stops at the first size at which it fails. `onSize` is called as each run
    /// begins, on any thread. May block. Throws InputError, and Stopped once `stop` is requested.
    Result measure(const ProgramRun& run, const std::function<void(int size)>& onSize,
                   const std::stop_token& stop) const;
};

} // namespace rlab
