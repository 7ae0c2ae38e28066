#include "lessons/program/model/data/figure_context.h"

#include "lessons/program/model/program_run.h"

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

class RowFigureMaker {
public:
    RowFigureMaker(const FigureContext& context, const ShownVariable& shown)
        : m_context(context), m_view(context.view()), m_row(shown.datum), m_figure(context.emptyFigure(shown))
    {
    }

    Figure make()
    {
        m_figure.columns = m_context.plan().usedLength(m_view, m_row);
        m_figure.spare = m_row.place.type == RlabCharacterType ? 0 : m_row.length - m_figure.columns;
        if (const std::optional<MemoryFault> fault = m_context.fault();
            fault && fault->kind == RlabOutsideArray &&
            Place{fault->object, fault->firstCell}.key() == m_figure.key)
            m_figure.fault = QPoint(static_cast<int>(std::clamp<qint64>(fault->index, -(1 << 30), 1 << 30)), 0);
        const std::optional<RangeRule::Kind> division = m_context.plan().divisionOf(m_row.place);
        m_figure.isMemo = division == RangeRule::Kind::OneCell ||
                          (m_row.shape == RlabMap && !m_context.calls().isEmpty() &&
                           m_context.plan().hasMemoHits(m_context.functionOf(m_context.calls().last())));
        m_figure.growsByIndex = division == RangeRule::Kind::FromIndex;
        m_figure.longest = m_context.plan().greatestLength(m_row);
        addMarkers();
        if (!m_figure.isSmall)
            addBrackets();

        const int room = std::max(3, m_context.limits().rowCells * 3 / std::max(3, widestValue()) /
                                         (m_figure.isSmall ? 3 : 1));
        const bool isLong = m_figure.columns > room && !m_figure.isSmall && m_row.shape != RlabMap;
        if (m_figure.form == DataForm::Bars || (m_figure.form == DataForm::Automatic && isLong))
            addBars();
        m_figure.form = m_figure.bars.isEmpty() ? DataForm::Row : DataForm::Bars;
        const auto [first, count] =
            windowAround(focus(), m_figure.columns, m_figure.columns > room ? room - 1 : room);
        m_figure.window = {first, 0, count, 1};
        addCells();
        return m_figure;
    }

private:
    /// The characters of the longest among a few values, spread over the row. It is at most 9.
    int widestValue() const
    {
        constexpr int samples = 12;
        qsizetype widest = 0;
        const QList<Place> linked = m_row.isLinked() ? m_view.items(m_row, 0, 8 * samples) : QList<Place>();
        for (int sample = 0; sample < samples; ++sample) {
            const auto index = static_cast<int>(((m_row.isLinked() ? linked.size() : m_figure.columns) - 1) *
                                                sample / (samples - 1));
            const Place place =
                m_row.isLinked() ? linked.value(index) : m_view.items(m_row, std::max(0, index), 1).value(0);
            if (!place.isNull())
                widest =
                    std::max(widest, m_context.values().text().bare(m_view.read(valueIn(place)), 9).size());
        }
        return static_cast<int>(std::min<qsizetype>(widest, 9));
    }

    /// For an item of a map, the value without its key.
    Place valueIn(Place item) const
    {
        const QList<NamedPlace> entry =
            m_row.shape == RlabMap ? m_view.fields(m_view.stored(item)) : QList<NamedPlace>();
        return entry.isEmpty() ? item : entry.last().place;
    }

    /// For a map, the index of the item with that key.
    int indexOfKey(int key) const
    {
        const QList<Place> items = m_view.items(m_row, 0, m_row.length);
        const auto found = std::ranges::find_if(items, [&](Place item) {
            return m_view.stored({item.object, item.cell, RlabCellType}).value.asIndex() == key;
        });
        return found == items.end() ? -2 : static_cast<int>(found - items.begin());
    }

    /// The index of the item that has a cell, or -1.
    int indexOf(StepChanges::Cell cell) const
    {
        if (m_row.isLinked()) {
            const bool isOwn = m_view.history().holderOf(cell.object).object == m_row.place.object;
            return isOwn ? static_cast<int>(m_view.items(m_row, 0, m_row.length)
                                                .indexOf(Place{cell.object, 0, m_row.place.type}))
                         : -1;
        }
        const int index = (cell.cell - m_row.place.cell) / std::max(1, m_view.typeOf(m_row).cells);
        return cell.object == m_row.place.object && cell.cell >= m_row.place.cell && index < m_row.length
                   ? index
                   : -1;
    }

    int focus() const
    {
        if (m_figure.columns <= 3)
            return 0;
        if (m_figure.fault)
            return m_figure.fault->x();
        for (const StepChanges::Cell& cell :
             m_context.changes().written.mid(0, 2) + m_context.changes().read.mid(0, 2)) {
            if (const int index = indexOf(cell); index >= 0)
                return index;
        }
        if (!m_figure.markers.isEmpty())
            return m_figure.markers.last().column;
        if (!m_figure.brackets.isEmpty())
            return m_figure.brackets.first().first;
        // A container that grows and shrinks does so at its end.
        return m_view.history().writes().entriesOf(m_row.place.object, DataHistory::linkKey, 0).empty()
                   ? 0
                   : m_figure.columns - 1;
    }

    void addMarker(const QString& label, int index)
    {
        if (index >= -1 && index <= m_figure.columns &&
            std::ranges::count(m_figure.markers, label, &PictureMarker::label) == 0)
            m_figure.markers << PictureMarker{label, index, 0, m_context.depthOf(m_context.runningCall())};
    }

    void addMarkers()
    {
        const int call = m_context.runningCall();
        if (call == Recording::noCall)
            return;
        QList<Subscript> subscripts = m_context.plan().subscriptsOf(m_context.functionOf(call));
        // `i+1` gets a marker only where `i` has none.
        std::ranges::stable_sort(subscripts, {}, [](const Subscript& subscript) {
            return std::abs(subscript.indices.first().offset);
        });
        QStringList marked;
        for (const Subscript& subscript : std::as_const(subscripts)) {
            const Subscript::Index& index = subscript.indices.first();
            const std::optional<int> value =
                marked.contains(index.variable) ? std::nullopt : m_context.evaluate(call, index);
            const std::optional<Datum> array =
                value ? m_context.values().lookUp(call, subscript.array) : std::nullopt;
            if (array && array->isCollection() && array->place == m_row.place) {
                addMarker(index.text(), m_row.shape == RlabMap ? indexOfKey(*value) : array->offset + *value);
                marked << index.variable;
            }
        }
        const std::optional<RangeRule>& rule = m_context.plan().ruleOf(m_context.functionOf(call));
        const std::optional<CallRange> range = rule ? rule->rangeOf(m_context.plan(), call) : std::nullopt;
        static const QStringList middles{u"mid"_s, u"middle"_s, u"m"_s,     u"p"_s,
                                         u"pi"_s,  u"q"_s,      u"split"_s, u"half"_s};
        for (const NamedPlace& variable : m_context.values().variablesOf(call)) {
            const Datum datum = m_view.read(variable.place);
            const std::optional<int> index = datum.value.asIndex();
            const bool moves =
                datum.offset > 0 || !m_view.history().writes().entriesOf(variable.place.object).empty();
            if (datum.isCollection() && datum.via == Datum::Via::Pointer && datum.place == m_row.place && moves)
                addMarker(variable.name, datum.offset);
            else if (index && range && range->array == m_row.place && rule->kind == RangeRule::Kind::Bounds &&
                     middles.contains(variable.name))
                addMarker(variable.name, *index);
        }
    }

    /// A helper that gets both bounds of its caller works on the same range.
    std::optional<CallRange> rangeOf(int call) const
    {
        const DataPlan& plan = m_context.plan();
        const int parent = m_context.run().recording().call(call).parent;
        const bool isHelper = !plan.isRecursive(call) && parent != Recording::noCall;
        const std::optional<RangeRule>& rule = plan.ruleOf(m_context.functionOf(isHelper ? parent : call));
        if (!rule)
            return std::nullopt;
        if (isHelper) {
            const QList<std::optional<int>> own = indexArguments(m_context.run(), call);
            const QList<std::optional<int>> callers = indexArguments(m_context.run(), parent);
            const bool hasBounds = rule->kind == RangeRule::Kind::Bounds && own.contains(callers[rule->second]);
            if ((!hasBounds && rule->kind != RangeRule::Kind::PointerAndLength) ||
                !own.contains(callers[rule->first]))
                return std::nullopt;
        }
        const std::optional<CallRange> range = rule->rangeOf(plan, isHelper ? parent : call);
        return range && range->array == m_row.place ? range : std::nullopt;
    }

    void addFinishedSiblings(const PictureBracket& active)
    {
        constexpr int siblingsLookedAt = 4;
        const Recording& recording = m_context.run().recording();
        const Recording::CallRecord& record = recording.call(active.call);
        int sibling = active.call;
        for (int count = 0; count < siblingsLookedAt && sibling - 1 > record.parent; ++count) {
            sibling = recording.ancestor(sibling - 1, record.depth);
            const std::optional<CallRange> range =
                m_context.plan().isRecursive(sibling) ? rangeOf(sibling) : std::nullopt;
            const auto overlaps = [&](const PictureBracket& other) {
                return other.lane == active.lane && range->first <= std::max(other.first, other.last) &&
                       other.first <= range->last;
            };
            if (range && range->first <= range->last && std::ranges::none_of(m_figure.brackets, overlaps))
                m_figure.brackets << PictureBracket{
                    sibling, m_context.labelOf(sibling), range->first, range->last, record.depth, active.lane,
                    true};
        }
    }

    void addBrackets()
    {
        constexpr int maxLanes = 6;
        const DataPlan& plan = m_context.plan();
        int lane = 0;
        for (const int call : m_context.calls().mid(0, maxLanes + maxLanes)) {
            const std::optional<CallRange> range = lane < maxLanes ? rangeOf(call) : std::nullopt;
            if (!range)
                continue;
            m_figure.brackets << PictureBracket{call,        m_context.labelOf(call), range->first,
                                                range->last, m_context.depthOf(call), lane++};
            if (plan.outermostAt(m_context.values().step()) != call)
                addFinishedSiblings(PictureBracket(m_figure.brackets.last()));
        }
        if (lane > 0 || plan.divisionOf(m_row.place))
            m_figure.lanes = std::clamp(m_context.run().maxDepth() - 1, std::max(lane, 1), maxLanes);
    }

    void addBars()
    {
        const int count = std::min(m_figure.columns, m_context.limits().bars);
        const QList<Place> linked = m_row.isLinked() ? m_view.items(m_row, 0, m_row.length) : QList<Place>();
        bool hasNumbers = false;
        for (int bar = 0; bar < count; ++bar) {
            const auto index = static_cast<int>(qint64{bar} * m_figure.columns / count);
            const Place place = m_row.isLinked() ? linked.value(index) : m_view.items(m_row, index, 1).value(0);
            const Value value = place.isNull() ? Value() : m_view.read(place).value;
            const std::optional<double> number = value.asNumber();
            m_figure.bars << (number && std::abs(*number) < 1e300 ? *number : qQNaN());
            hasNumbers |= number || (value.kind == RlabUnset && m_row.place.type == RlabCellType);
        }
        if (!hasNumbers)
            m_figure.bars.clear();
    }

    void addCells()
    {
        int index = m_figure.window.left();
        for (const Place& place : m_view.items(m_row, index, m_figure.window.width())) {
            const QList<NamedPlace> entry =
                m_row.shape == RlabMap ? m_view.fields(m_view.stored(place)) : QList<NamedPlace>();
            PictureCell cell = m_context.cellAt(valueIn(place));
            if (!entry.isEmpty())
                cell.heading = m_context.values().text().bare(m_view.read(entry.first().place), 10);
            else if (m_row.shape != RlabSetOfItems)
                cell.heading = QString::number(index);
            cell.isBlank = m_figure.isMemo && !cell.isChanged && (cell.text == u"0" || cell.text == u"-1");
            m_figure.cells << cell;
            ++index;
        }
        m_figure.window.setWidth(static_cast<int>(m_figure.cells.size()));
    }

    const FigureContext& m_context;
    const DataView& m_view;
    Datum m_row;
    Figure m_figure;
};

} // namespace

Figure rowFigure(const FigureContext& context, const ShownVariable& shown)
{
    return RowFigureMaker(context, shown).make();
}

} // namespace rlab
