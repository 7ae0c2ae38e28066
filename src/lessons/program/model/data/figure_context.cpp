#include "lessons/program/model/data/figure_context.h"

#include "lessons/program/model/program_run.h"

using namespace Qt::StringLiterals;

namespace rlab {

FigureContext::FigureContext(const DataPlan& plan, int step, const DataPicture::Limits& limits)
    : m_plan(plan),
      m_limits(limits),
      m_values(plan.run(), step),
      m_changes(StepChanges::of(plan.run(), step)),
      m_running(callAt(plan.run(), step)),
      m_outermost(plan.outermostAt(step))
{
    constexpr int maxCalls = 200;
    for (int call = m_running;
         m_outermost != Recording::noCall && call >= m_outermost && m_calls.size() < maxCalls;
         call = run().recording().call(call).parent)
        m_calls << call;
}

int FigureContext::depthOf(int call) const
{
    return call == Recording::noCall ? 0 : run().recording().call(call).depth;
}

int FigureContext::functionOf(int call) const
{
    return run().factsOf(call).function;
}

QString FigureContext::labelOf(int call) const
{
    constexpr int room = 18;
    const StepValues start = StepValues::atStartOf(run(), call);
    const TracedFunction& function = run().functionOf(call);
    Frame frame;
    frame.function = function.shortName();
    int slot = 0;
    for (const Variable& argument : start.argumentsOf(call)) {
        const std::optional<Place> place = start.variableOf(call, slot++);
        const Datum datum = place ? start.view().read(*place) : Datum();
        // The figure shows the data itself.
        if (!datum.isCollection() || (datum.via == Datum::Via::Pointer && !argument.neverChanges))
            frame.arguments << argument;
    }
    return frame.shortSignature(room);
}

std::optional<MemoryFault> FigureContext::fault() const
{
    return run().facts().faultStep == m_values.step() ? run().facts().fault : std::nullopt;
}

Figure FigureContext::emptyFigure(const ShownVariable& shown) const
{
    return {shown.name, shown.datum.place.key(), shown.form, shown.depth, shown.isSmall};
}

std::optional<int> FigureContext::evaluate(int call, const Subscript::Index& index) const
{
    const std::optional<Datum> datum =
        index.variable.isEmpty() ? std::nullopt : m_values.lookUp(call, index.variable);
    const std::optional<int> value = datum ? datum->value.asIndex() : std::nullopt;
    return value ? std::optional(*value + index.offset) : std::nullopt;
}

void FigureContext::noteWriter(PictureCell& cell, StepChanges::Cell place) const
{
    const DataHistory& history = run().history();
    const Recording& recording = run().recording();
    const Moment written = history.lastWrite(place.object, place.cell, view().moment());
    cell.writtenAt =
        run().stepOfRecord(written == ChangeIndex::never ? history.birthOf(place.object) : written);
    const int outermost = m_plan.outermostAt(cell.writtenAt);
    if (written == ChangeIndex::never || outermost == Recording::noCall)
        return;
    const Value now = history.recordAt(written).value;
    const auto differsFromStartOf = [&](int call) {
        const Moment start = run().momentOf(recording.call(call).beginStep);
        const Datum then = DataView(history, start).stored({place.object});
        const bool isNewItem =
            then.isCollection() && place.cell >= then.length * history.type(then.place.type).cells;
        return isNewItem || now != history.valueAt(place.object, place.cell, start);
    };
    cell.isChanged = differsFromStartOf(outermost);
    // What a helper writes counts for the recursive call that it helps.
    int writer = callAt(run(), cell.writtenAt);
    for (int hops = 0; writer > outermost && !m_plan.isRecursive(writer) && hops < 8; ++hops)
        writer = recording.call(writer).parent;
    if (writer != Recording::noCall && recording.lastStepOf(writer) >= m_values.step() &&
        differsFromStartOf(writer))
        cell.writerDepth = depthOf(writer);
}

void FigureContext::noteEvent(PictureCell& cell, StepChanges::Cell place) const
{
    using enum PictureCell::Event;
    const DataHistory& history = run().history();
    const int step = m_values.step();
    const bool isWritten =
        step > 0 && cell.writtenAt == step && history.birthOf(place.object) < run().momentOf(step - 1);
    if (const std::optional<MemoryFault> misuse = fault();
        misuse && misuse->kind == RlabUnsetCell &&
        place == StepChanges::Cell{misuse->object, misuse->firstCell}) {
        cell.event = Fault;
    } else if (isWritten) {
        cell.event = undoesOwnChange(run(), step, place) ? Undone : Written;
        const Value now = history.valueAt(place.object, place.cell, view().moment());
        for (const StepChanges::Cell& other : m_changes.read + m_changes.written) {
            if (other != place && history.valueAt(other.object, other.cell, run().momentOf(step - 1)) == now)
                cell.source = Place{other.object, other.cell}.key();
        }
    } else if (m_changes.read.contains(place)) {
        const Repeat repeat = m_running == Recording::noCall ? Repeat() : run().repeatOf(m_running);
        const bool isHit = repeat.kind == Repeat::Kind::MemoHit &&
                           cell.writtenAt >= run().recording().call(repeat.call - 1).beginStep &&
                           cell.writtenAt <= run().recording().lastStepOf(repeat.call - 1);
        cell.event = isHit ? MemoHit : Read;
    }
}

PictureCell FigureContext::cellAt(Place place) const
{
    constexpr int room = 14;
    const Datum datum = view().read(place);
    PictureCell cell{place.key(), m_values.text().bare(datum, room)};
    cell.isUnset = datum.kind == Datum::Kind::Scalar && datum.value.kind == RlabUnset;
    // Of a record, the field that was written last speaks for all.
    constexpr int cellsLookedAt = 8;
    const DataHistory& history = run().history();
    StepChanges::Cell latest{place.object, place.cell};
    for (int more = 1; more < std::min(cellsLookedAt, history.type(place.type).cells); ++more) {
        if (history.lastWrite(place.object, place.cell + more, view().moment()) >
            history.lastWrite(place.object, latest.cell, view().moment()))
            latest.cell = place.cell + more;
    }
    noteWriter(cell, latest);
    noteEvent(cell, latest);
    return cell;
}

std::pair<int, int> windowAround(int focus, int total, int room)
{
    const int jump = std::max(1, room / 2);
    const int count = std::min(total, room);
    return {std::clamp(std::max(focus, 0) / jump * jump - room / 4, 0, total - count), count};
}

} // namespace rlab
