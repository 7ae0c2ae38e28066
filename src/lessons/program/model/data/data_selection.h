#pragma once

#include "lessons/program/model/data/data_plan.h"

namespace rlab {

/// A variable that the data stage shows at one step.
struct ShownVariable {
    QString name;
    /// For a pointer into an array, the whole array.
    Datum datum;
    /// Automatic is a row or bars, by its length. All lists and trees together are one entry, of the form Tree.
    DataForm form = DataForm::Row;
    /// The depth of the recursive call that has made it, or 0 for data that is older than the recursion.
    int depth = 0;
    /// Whether it goes beneath the main figures.
    bool isSmall = false;
};

/// A variable, or a field of one, with the depth of its call. A global has depth 0.
struct ScopedVariable {
    QString name;
    Datum datum;
    int depth;
    int call;
};

/// Those of the innermost calls, from the running one outwards, then of the outermost calls, then the globals.
QList<ScopedVariable> variablesInSight(const StepValues& values);
/// Picks the data that the recursion works on and what the user has pinned, oldest first.
QList<ShownVariable> selectVariables(const DataPlan& plan, const StepValues& values);

} // namespace rlab
