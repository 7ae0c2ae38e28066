#pragma once

#include "lessons/program/model/step_values.h"

namespace rlab {

class DataPlan;

/// The part of an array that one call is responsible for.
struct CallRange {
    /// The first item of the whole array.
    Place array;
    int first = 0;
    /// Less than `first` for an empty range.
    int last = 0;
};

/// How the arguments of a recursive function give that range.
struct RangeRule {
    enum class Kind { Bounds, TwoPointers, PointerAndLength, FromPointer, FromIndex, UpToIndex, OneCell };

    Kind kind = Kind::Bounds;
    QString array;
    /// The slots of the parameters that the kind needs.
    int first = 0;
    int second = 0;
    /// Whether the upper bound is the index just past the range.
    bool excludesEnd = false;

    /// Looks at the first few hundred of the function's calls. Returns nothing if no rule fits them all.
    static std::optional<RangeRule> infer(const DataPlan& plan, int function, const std::vector<int>& calls);
    std::optional<CallRange> rangeOf(const DataPlan& plan, int call) const;
};

/// The integer arguments of a call as it began, by slot.
QList<std::optional<int>> indexArguments(const ProgramRun& run, int call);

} // namespace rlab
