#pragma once

#include "trace/snapshot.h"
#include "tracing/values/cell_names.h"

namespace rlab {

class ProgramRun;

/// A program's variables just after one step. Calls are identified by their index in the recording.
class StepValues {
public:
    StepValues(const ProgramRun& run, int step);
    /// The values as the call began.
    static StepValues atStartOf(const ProgramRun& run, int call);

    const ProgramRun& run() const { return m_run; }
    int step() const { return m_step; }
    const DataView& view() const { return m_view; }
    const ValueText& text() const { return m_text; }

    /// Those in scope, with the parameters first. One that an inner variable hides is left out.
    QList<NamedPlace> variablesOf(int call) const;
    /// The parameter or local in that slot, if it is in scope.
    std::optional<Place> variableOf(int call, int slot) const;
    /// What `name` means in the call's code: its variable, a field of its object, a captured one or a global.
    std::optional<Datum> lookUp(int call, const QString& name) const;
    /// Names cells as the call's code would, and failing that as its callers' would. `call` may be none.
    CellNames namesIn(int call) const;

    /// For the step at which the call begins. With `room`, each value is written out. Without, data that the
    /// call shares with its caller is given by its name, since a copy of its text would soon be wrong.
    QList<Variable> argumentsOf(int call, std::optional<int> room = std::nullopt) const;
    /// The locals, and the parameters whose text is not among `arguments`.
    QList<Variable> localsOf(int call, const QList<Variable>& arguments, int room) const;

private:
    QString argumentText(int call, const NamedPlace& parameter) const;

    const ProgramRun& m_run;
    int m_step;
    DataView m_view;
    ValueText m_text;
};

} // namespace rlab
