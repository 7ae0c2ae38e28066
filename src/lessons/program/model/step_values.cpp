#include "lessons/program/model/step_values.h"

#include "lessons/program/model/program_run.h"

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

constexpr int argumentRoom = 60;

} // namespace

StepValues::StepValues(const ProgramRun& run, int step)
    : m_run(run), m_step(step), m_view(run.history(), run.momentOf(step)), m_text(m_view, run.trace())
{
}

StepValues StepValues::atStartOf(const ProgramRun& run, int call)
{
    return {run, run.recording().call(call).beginStep};
}

std::optional<Place> StepValues::variableOf(int call, int slot) const
{
    const Moment bound = m_run.facts().bindings.latest(call, slot, m_view.moment());
    const int object = bound == ChangeIndex::never ? 0 : m_run.history().boundAt(bound);
    return object == 0 ? std::nullopt : std::optional(Place{object});
}

QList<NamedPlace> StepValues::variablesOf(int call) const
{
    const QStringList& names = m_run.functionOf(call).variables;
    QList<NamedPlace> variables;
    QHash<QString, qsizetype> indices;
    for (int slot = 0; slot < names.size(); ++slot) {
        const std::optional<Place> place = variableOf(call, slot);
        if (place && indices.contains(names[slot])) {
            variables[indices[names[slot]]].place = *place;
        } else if (place) {
            indices.insert(names[slot], variables.size());
            variables.append({names[slot], *place});
        }
    }
    return variables;
}

std::optional<Datum> StepValues::lookUp(int call, const QString& name) const
{
    const auto among = [&name](const QList<NamedPlace>& variables) -> std::optional<Place> {
        const auto found = std::ranges::find(variables, name, &NamedPlace::name);
        return found == variables.end() ? std::nullopt : std::optional(found->place);
    };
    const TracedFunction& function = m_run.functionOf(call);
    std::optional<Place> place;
    for (qsizetype slot = function.variables.lastIndexOf(name); slot >= 0 && !place;
         slot = slot > 0 ? function.variables.lastIndexOf(name, slot - 1) : -1)
        place = variableOf(call, static_cast<int>(slot));
    const int selfSlot =
        function.hasObject ? function.parameters : (function.variables.value(0) == u"self" ? 0 : -1);
    if (const std::optional<Place> self = !place && selfSlot >= 0 ? variableOf(call, selfSlot) : std::nullopt) {
        if (const Datum object = m_view.read(*self); object.kind == Datum::Kind::Record)
            place = among(m_view.fields(object));
    }
    if (!place)
        place = among(m_view.globals());
    // A lambda uses the variables of the function that it is written in, which is among the outermost calls.
    constexpr int outerCalls = 3;
    const Recording& recording = m_run.recording();
    for (int depth = std::min(outerCalls, recording.call(call).depth - 1);
         depth > 0 && !place && !function.variables.contains(name); --depth)
        place = among(variablesOf(recording.ancestor(call, depth)));
    return place ? std::optional(m_view.read(*place)) : std::nullopt;
}

CellNames StepValues::namesIn(int call) const
{
    constexpr int callers = 6;
    QList<NamedPlace> variables = call == Recording::noCall ? QList<NamedPlace>() : variablesOf(call);
    variables << m_view.globals();
    const int level = call == Recording::noCall ? 0 : m_run.recording().call(call).depth;
    for (int depth = level - 1; depth > 0; depth = depth < level - callers && depth > 1 ? 1 : depth - 1)
        variables << variablesOf(m_run.recording().ancestor(call, depth));
    return {m_view, m_text, variables};
}

QString StepValues::argumentText(int call, const NamedPlace& parameter) const
{
    const DataHistory& history = m_run.history();
    const Datum datum = m_view.read(parameter.place);
    const int object = datum.place.object;
    const bool isShared = object != 0 && history.birthOf(object) < m_run.factsOf(call).record;
    const Datum target = m_view.pointee(datum);
    if (!isShared || (target.kind == Datum::Kind::Record && m_view.typeOf(target).isNode) ||
        datum.value.kind == RlabFreed)
        return m_text.brief(datum, argumentRoom);

    const bool isArray = datum.isCollection() && datum.shape != RlabTuple && !m_view.textOf(datum, 1);
    // Looking at a few writes is enough: an object with many has changed or will.
    constexpr std::size_t fewWrites = 64;
    const auto writes = datum.kind == Datum::Kind::Scalar
                            ? history.writes().entriesOf(object, datum.place.cell, datum.place.cell + 1)
                            : history.writes().entriesOf(object);
    const Moment end = m_run.momentOf(m_run.recording().lastStepOf(call));
    const auto isDuringCall = [&](const ChangeIndex::Entry& write) {
        return write.moment >= m_view.moment() && write.moment < end;
    };
    const bool keepsItsValue = datum.kind == Datum::Kind::Scalar
                                   ? history.lastWrite(object, datum.place.cell, end) < m_view.moment()
                                   : writes.size() <= fewWrites && std::ranges::none_of(writes, isDuringCall);
    if (keepsItsValue && !isArray)
        return m_text.brief(datum, argumentRoom);

    // A container's items are held by its variable.
    const int holder = history.holderOf(object).object;
    const bool isContent = holder != 0 && history.isPlainVariable(holder) &&
                           history.valueAt(holder, 0, m_view.moment()).kind == RlabObject;
    QString name = history.nameOf(isContent ? holder : object);
    if (name.isEmpty() || datum.place.cell != 0 ||
        (!datum.isCollection() && !history.isPlainVariable(object) && datum.kind == Datum::Kind::Scalar))
        name = parameter.name;
    else if (!datum.isCollection() && datum.via == Datum::Via::Pointer)
        name.prepend(u'&');
    return datum.offset > 0 ? name + u'+' + QString::number(datum.offset) : name;
}

QList<Variable> StepValues::argumentsOf(int call, std::optional<int> room) const
{
    const TracedFunction& function = m_run.functionOf(call);
    const QList<bool>& changing = m_run.facts().functions[m_run.factsOf(call).function].changingParameters;
    QList<Variable> arguments;
    for (int slot = 0; slot < function.parameters; ++slot) {
        const QString& name = function.variables[slot];
        QString text = u"…"_s;
        if (const std::optional<Place> place = variableOf(call, slot))
            text = room ? m_text.text(m_view.read(*place), *room) : argumentText(call, {name, *place});
        arguments << Variable{name, text, {}, !changing[slot]};
    }
    return arguments;
}

QList<Variable> StepValues::localsOf(int call, const QList<Variable>& arguments, int room) const
{
    // Short values come first, so that a narrow card still shows them.
    QList<Variable> plain;
    QList<Variable> composite;
    for (const NamedPlace& variable : variablesOf(call)) {
        const Datum datum = m_view.read(variable.place);
        if (datum.kind == Datum::Kind::Record && m_view.typeOf(datum).fields.isEmpty())
            continue;
        const QString text = room > argumentRoom ? m_text.text(datum, room) : m_text.brief(datum, room);
        const auto isSame = [&](const Variable& argument) {
            return argument.name == variable.name && argument.value == text;
        };
        if (std::ranges::none_of(arguments, isSame))
            (ValueText::hasParts(text) ? composite : plain) << Variable{variable.name, text};
    }
    return plain + composite;
}

} // namespace rlab
