#include "lessons/program/model/step_changes.h"

#include "lessons/program/model/program_run.h"

namespace rlab {

StepChanges StepChanges::of(const ProgramRun& run, int step)
{
    constexpr int maxListed = 40;
    constexpr int maxRecords = 100'000;
    const auto note = [](auto& list, auto item) {
        if (list.size() < maxListed && !list.contains(item))
            list << item;
    };
    StepChanges changes;
    if (step == 0)
        return changes;
    const DataHistory& history = run.history();
    const Moment begin = run.momentOf(step - 1);
    RecordReader reader(run.trace().records, begin);
    for (int count = 0; reader.position() < run.momentOf(step) && count < maxRecords; ++count) {
        const Moment position = reader.position();
        const Record record = reader.next();
        if (record.tag == RlabBind || record.tag == RlabGlobal)
            note(changes.variables, record.tag == RlabBind ? history.boundAt(position) : record.object);
        // A run that is cut short may not have taken in its last records.
        if (record.object == 0 || record.object > history.objectCount() ||
            history.birthOf(record.object) >= begin)
            continue;
        if (record.tag == RlabRead) {
            note(changes.read, Cell{record.object, record.cell});
        } else if (record.tag == RlabFree) {
            note(changes.freed, record.object);
        } else if (record.tag == RlabLink && record.value.kind == RlabUnsigned) {
            note(changes.resized, record.object);
        } else if (record.tag == RlabSet && history.isPlainVariable(record.object)) {
            note(changes.variables, record.object);
        } else if ((record.tag == RlabSet || record.tag == RlabFill) &&
                   !history.object(record.object).isLinked() &&
                   !changes.written.contains(Cell{record.object, record.cell})) {
            note(changes.written, Cell{record.object, record.cell});
            changes.writtenCount += record.count;
        }
    }
    return changes;
}

QList<Variable> changedVariables(const ProgramRun& run, int call, int step)
{
    constexpr int room = 60;
    const QList<int> objects =
        step > run.recording().call(call).beginStep ? StepChanges::of(run, step).variables : QList<int>();
    if (objects.isEmpty())
        return {};
    const StepValues values(run, step);
    QList<Variable> changed;
    for (const NamedPlace& variable : values.variablesOf(call)) {
        if (!objects.contains(variable.place.object))
            continue;
        // Declaring a variable without a value changes nothing.
        const QString text = values.text().brief(values.view().read(variable.place), room);
        if (!std::ranges::all_of(text, [](QChar sign) { return QStringView(u"?{}, …").contains(sign); }) ||
            !text.contains(u'?'))
            changed << Variable{variable.name, text};
    }
    return changed;
}

int callAt(const ProgramRun& run, int step)
{
    return run.recording().cursorAt(step).call;
}

bool undoesOwnChange(const ProgramRun& run, int step, StepChanges::Cell cell)
{
    const DataHistory& history = run.history();
    const int call = callAt(run, step);
    if (call == Recording::noCall)
        return false;
    const Moment before = run.momentOf(step - 1);
    const Moment start = run.momentOf(run.recording().call(call).beginStep);
    const Moment earlier = history.lastWrite(cell.object, cell.cell, before);
    const Value now = history.valueAt(cell.object, cell.cell, run.momentOf(step));
    return earlier >= start && callAt(run, run.stepOfRecord(earlier)) == call &&
           now == history.valueAt(cell.object, cell.cell, start) &&
           now != history.valueAt(cell.object, cell.cell, before);
}

} // namespace rlab
