#pragma once

#include "lessons/program/model/step_values.h"

namespace rlab {

/// What one step did to the program's data, read from its records.
struct StepChanges {
    struct Cell {
        int object = 0;
        int cell = 0;

        bool operator==(const Cell&) const = default;
    };

    /// The first few cells of arrays, containers and records that were written, and how many there were.
    QList<Cell> written;
    qint64 writtenCount = 0;
    QList<Cell> read;
    /// The objects of the plain variables that were set, and of the variables that began.
    QList<int> variables;
    /// The collections whose length changed.
    QList<int> resized;
    QList<int> freed;

    static StepChanges of(const ProgramRun& run, int step);
};

/// The call's own variables that the step has given a value.
QList<Variable> changedVariables(const ProgramRun& run, int call, int step);
/// The call that is running at `step`, or Recording::noCall.
int callAt(const ProgramRun& run, int step);
/// Whether the step gives the cell back what it held before the same call changed it.
bool undoesOwnChange(const ProgramRun& run, int step, StepChanges::Cell cell);

} // namespace rlab
