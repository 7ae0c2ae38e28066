#include "lessons/program/model/data/data_plan.h"

#include "lessons/program/model/data/data_selection.h"
#include "lessons/program/model/program_run.h"
#include "lessons/program/model/step_changes.h"

#include <QRegularExpression>

#include <ranges>

using namespace Qt::StringLiterals;

namespace rlab {

DataPlan::DataPlan(const ProgramRun& run, VariableForms forms)
    : m_run(run), m_forms(std::move(forms)), m_functions(run.trace().functions.size())
{
    static const QRegularExpression chess(u"(?i)queen|knight|chess"_s);
    m_isAboutChess = (run.trace().sourceText() + run.trace().files.first().name).contains(chess);
    findRecursions();
    readFunctions();
    m_changesData = std::ranges::any_of(run.facts().changeSteps, [this](int step) { return isInRecursion(m_run.momentOf(step - 1)); });
    if (const Moment birth = run.history().lastNodeBirth(); birth > 0) {
        // The new node is linked by the time that the recursion which made it has returned.
        constexpr int stepsToLink = 12;
        const int born = run.stepOfRecord(birth);
        const int outermost = outermostAt(born);
        const int first = outermost == Recording::noCall ? born : run.recording().lastStepOf(outermost);
        for (int step = first; step <= std::min(first + stepsToLink, run.recording().last().steps); ++step) {
            if (LinkedShape shape = LinkedShape::at(*this, StepValues(run, step), LinkedShape::maxNodes); shape.isFullerThan(m_fullestShape))
                m_fullestShape = std::move(shape);
        }
    }
    sampleFigures();
}

bool DataPlan::isRecursive(int call) const
{
    return m_run.facts().functions[m_run.factsOf(call).function].isRecursive;
}

void DataPlan::findRecursions()
{
    const Recording& recording = m_run.recording();
    m_hasRecursion = std::ranges::any_of(m_run.facts().functions, &ProgramFacts::FunctionFacts::isRecursive);
    for (int call = 0; call < recording.last().calls; ++call) {
        if (isRecursive(call) || !m_hasRecursion) {
            m_recursions.push_back({call, m_run.factsOf(call).record, m_run.momentOf(recording.lastStepOf(call))});
            call = recording.latestCallAt(recording.lastStepOf(call));
        }
    }
}

void DataPlan::readFunctions()
{
    constexpr std::size_t maxSamples = 200;
    constexpr int maxInferred = 20;
    const Recording& recording = m_run.recording();
    std::vector<std::vector<int>> calls(m_functions.size());
    for (int call = 0; call < recording.last().calls; ++call) {
        const int function = m_run.factsOf(call).function;
        if (calls[function].size() < maxSamples)
            calls[function].push_back(call);
        m_functions[function].hasMemoHits |= m_run.repeatOf(call).kind == Repeat::Kind::MemoHit;
    }

    // A function's text reaches to where the next one begins.
    const QList<TracedFunction>& functions = m_run.trace().functions;
    std::set<int> firstLines{static_cast<int>(m_run.listing().lines.size()) + 1};
    for (const TracedFunction& function : functions)
        firstLines.insert(function.line);
    QHash<int, QList<Subscript>> subscriptsFrom;
    for (int index = 0; index < functions.size(); ++index) {
        const int line = functions[index].line;
        if (calls[index].empty())
            continue;
        if (!subscriptsFrom.contains(line))
            subscriptsFrom.insert(line, findSubscripts(m_run.listing().lines.mid(line - 1, *firstLines.upper_bound(line) - line)));
        m_functions[index].subscripts = subscriptsFrom[line];
    }
    for (int index = 0, inferred = 0; index < functions.size() && inferred < maxInferred; ++index) {
        if (m_run.facts().functions[index].isRecursive && !calls[index].empty()) {
            ++inferred;
            const std::optional<RangeRule>& rule = m_functions[index].rule = RangeRule::infer(*this, index, calls[index]);
            if (const std::optional<CallRange> range = rule ? rule->rangeOf(*this, calls[index].front()) : std::nullopt)
                m_dividedArrays.insert(range->array.key(), rule->kind);
            findVaryingStrings(index, calls[index]);
        }
    }
}

void DataPlan::findVaryingStrings(int function, const std::vector<int>& calls)
{
    // Names, such as those of pegs, also differ in length. A string that is worked on gets shorter or longer.
    const TracedFunction& traced = m_run.trace().functions[function];
    for (int slot = 0; slot < traced.parameters; ++slot) {
        QSet<qsizetype> lengths;
        for (const int call : calls) {
            const StepValues values = StepValues::atStartOf(m_run, call);
            const std::optional<Place> place = values.variableOf(call, slot);
            if (const std::optional<QByteArray> text = place ? values.view().textOf(values.view().read(*place), 200) : std::nullopt)
                lengths << text->size();
        }
        if (lengths.size() > 3 || (lengths.size() > 1 && lengths.contains(0)))
            m_functions[function].varyingStrings << traced.variables[slot];
    }
}

void DataPlan::sampleFigures()
{
    constexpr int samples = 24;
    const Recording& recording = m_run.recording();
    for (int sample = 0; sample < samples && !m_recursions.empty(); ++sample) {
        // The samples go through the recursions, and at the same time from the start of each to its end.
        const int call = m_recursions[m_recursions.size() * sample / samples].call;
        const qint64 steps = recording.lastStepOf(call) - recording.call(call).beginStep;
        const StepValues values(m_run, recording.call(call).beginStep + static_cast<int>(steps * (sample * 7 % samples) / samples));
        for (const ShownVariable& shown : selectVariables(*this, values)) {
            m_hasSmallFigures |= shown.isSmall;
            m_hasFigures |= (m_hasRecursion && shown.form != DataForm::Text) || chosenForm(shown.name) != DataForm::Automatic;
        }
    }
    // Hiding all that there is to see must not take the stage away, and a fault is shown on it.
    m_hasFigures |= !m_forms.isEmpty() || m_run.facts().fault.has_value();
}

bool DataPlan::isInRecursion(Moment moment) const
{
    const auto next = std::ranges::upper_bound(m_recursions, moment, {}, &Recursion::begin);
    return next != m_recursions.begin() && moment < std::prev(next)->end;
}

int DataPlan::outermostAt(int step) const
{
    const Moment moment = step == 0 ? -1 : m_run.momentOf(step - 1);
    const auto next = std::ranges::upper_bound(m_recursions, moment, {}, &Recursion::begin);
    if (next == m_recursions.begin() || step > m_run.recording().lastStepOf(std::prev(next)->call) ||
        step < m_run.recording().call(std::prev(next)->call).beginStep)
        return Recording::noCall;
    return std::prev(next)->call;
}

int DataPlan::remembered(Place place, int question, const std::function<int()>& compute) const
{
    constexpr int maxAnswers = 100'000;
    const std::scoped_lock lock(m_mutex);
    const std::pair key(place.key(), question);
    if (m_answers.contains(key))
        return m_answers[key];
    const int answer = compute();
    if (m_answers.size() == maxAnswers)
        m_answers.clear();
    m_answers.insert(key, answer);
    return answer;
}

bool DataPlan::hasUse(int object, Use use) const
{
    const DataHistory& history = m_run.history();
    constexpr int lastKey = std::numeric_limits<int>::max();
    std::span<const ChangeIndex::Entry> entries = history.writes().entriesOf(object);
    if (use != Use::Written)
        entries = use == Use::Read ? history.reads().entriesOf(object, 0, lastKey) : history.reads().entriesOf(object, DataHistory::passedKey, 0);
    // What an object is filled with when it is made is no change.
    const Moment made = m_run.momentOf(m_run.stepOfRecord(history.birthOf(object)));
    return !entries.empty() && remembered({object}, static_cast<int>(use), [&] {
        return std::ranges::any_of(entries, [&](const ChangeIndex::Entry& entry) {
            return (entry.moment >= made || use != Use::Written) && isInRecursion(entry.moment);
        });
    }) != 0;
}

bool DataPlan::hasUse(const Datum& datum, Use use) const
{
    const DataHistory& history = m_run.history();
    const int object = datum.place.object;
    if (object == 0)
        return false;
    // A reference to a container leads to the variable that holds its items.
    const int holder = history.holderOf(object).object;
    if (hasUse(object, use) || (use == Use::Passed && holder != 0 && hasUse(holder, use)))
        return true;
    if (!datum.isCollection() || use == Use::Passed)
        return false;
    constexpr int itemsLookedAt = 64;
    constexpr int ofItems = 3;
    return remembered(datum.place, ofItems + static_cast<int>(use), [&] {
        const DataView last(history, std::min(history.endOf(object), m_run.facts().moments.back()));
        return std::ranges::any_of(last.items(datum, 0, itemsLookedAt), [&](const Place& item) {
            const Value link = last.stored(item).value;
            const int held = link.leadsToObject() ? link.object() : item.object;
            return held != object && hasUse(held, use);
        });
    }) != 0;
}

bool DataPlan::isReadInRecursion(const Datum& datum) const
{
    return hasUse(datum, Use::Read);
}

bool DataPlan::isWrittenInRecursion(const Datum& datum) const
{
    return hasUse(datum, Use::Written);
}

bool DataPlan::isPassedInRecursion(const Datum& datum) const
{
    return hasUse(datum, Use::Passed);
}

bool DataPlan::isTable(const DataView& view, const Datum& collection) const
{
    const QList<Place> first = collection.isCollection() ? view.items(collection, 0, 1) : QList<Place>();
    return !first.isEmpty() && view.read(first.first()).isCollection();
}

/// The length up to the last item that is ever read, or ever differs from the very last one.
int DataPlan::lengthWithValues(const DataView& view, const Datum& row) const
{
    constexpr int question = 6;
    return remembered(row.place, question, [&] {
        const DataHistory& history = m_run.history();
        const int object = row.place.object;
        const int cells = std::max(1, view.typeOf(row).cells);
        const int begin = row.place.cell;
        const int end = begin + row.length * cells;
        const Moment last = std::min(history.endOf(object), m_run.facts().moments.back());
        const auto isSpare = [&](int cell, const Value& value) {
            return value.kind == RlabUnset || value == history.valueAt(object, end - cells + (cell - begin) % cells, last) ||
                   (value.kind == RlabObject && history.writes().entriesOf(value.object()).empty() && history.object(value.object()).count == 0);
        };
        const auto reads = history.reads().entriesOf(object, begin, end);
        int used = reads.empty() ? begin : reads.back().key + 1;
        for (const ChangeIndex::Entry& write : history.writes().entriesOf(object, used, end) | std::views::reverse) {
            if (!isSpare(write.key, history.recordAt(write.moment).value)) {
                used = write.key + 1;
                break;
            }
        }
        const Value fill = history.object(object).fill;
        const int packed = fill.kind == RlabPacked ? static_cast<int>(fill.text.size()) / fill.cell : 0;
        for (int cell = std::min(end, packed) - 1; cell >= used; --cell)
            used = isSpare(cell, fill.unpacked(cell)) ? used : cell + 1;
        return (used - begin + cells - 1) / cells;
    });
}

int DataPlan::usedLength(const DataView& view, const Datum& collection) const
{
    constexpr int fewSpare = 8;
    const bool isFixed = collection.shape == RlabBuffer ||
                         (collection.shape == RlabSequence && m_run.history().writes().entriesOf(collection.place.object, DataHistory::linkKey, 0).empty() &&
                          m_run.history().object(collection.place.object).fill.kind != RlabPacked);
    if (!isFixed)
        return collection.length;
    const DataHistory& history = m_run.history();
    const auto isNul = [&](int index) {
        return collection.place.type == RlabCharacterType &&
               history.valueAt(collection.place.object, collection.place.cell + index, view.moment()) == Value{RlabCharacter};
    };
    int used = collection.length > fewSpare ? lengthWithValues(view, collection) : collection.length;
    if (used == 0 || collection.length - used < fewSpare)
        used = collection.length;
    // The NUL that ends a string is no part of it.
    return used > 1 && isNul(used - 1) && !isNul(used - 2) ? used - 1 : used;
}

int DataPlan::greatestLength(const Datum& collection) const
{
    constexpr int question = 9;
    const DataHistory& history = m_run.history();
    const auto lengths = history.writes().entriesOf(collection.place.object, DataHistory::linkKey, 0);
    return lengths.empty() || collection.shape == RlabBuffer ? 0 : remembered(collection.place, question, [&] {
        int greatest = history.object(collection.place.object).count;
        for (const ChangeIndex::Entry& length : lengths)
            greatest = std::max(greatest, history.recordAt(length.moment).value.asIndex().value_or(0));
        return greatest;
    });
}

std::pair<int, int> DataPlan::usedSize(const DataView& view, const Datum& table) const
{
    constexpr int rowsLookedAt = 1200;
    constexpr int fewSpare = 5;
    constexpr int rowsQuestion = 7;
    constexpr int columnsQuestion = 8;
    const auto measure = [&](bool trims) {
        std::pair size(0, 0);
        int index = 0;
        for (const Place& place : view.items(table, 0, rowsLookedAt)) {
            const Datum row = view.read(place);
            int length = row.isCollection() ? row.length : 0;
            if (trims && length > 0)
                length = lengthWithValues(view, row);
            size = {length > 0 ? index + 1 : size.first, std::max(size.second, length)};
            ++index;
        }
        return size;
    };
    const bool isOneObject = view.typeOf(table).form == RlabArrayForm;
    const int columns = isOneObject ? view.typeOf(table).count : measure(false).second;
    if (!isOneObject)
        return {table.shape == RlabBuffer ? usedLength(view, table) : table.length, columns};
    const int usedRows = remembered(table.place, rowsQuestion, [&] { return measure(true).first; });
    const int usedColumns = remembered(table.place, columnsQuestion, [&] { return measure(true).second; });
    const bool isText = view.typeOf(table).item == RlabCharacterType && usedColumns == columns - 1;
    return {usedRows > 0 && usedRows < rowsLookedAt && table.length - usedRows >= fewSpare ? usedRows : table.length,
            usedColumns > 0 && (columns - usedColumns >= fewSpare || isText) ? usedColumns : columns};
}

} // namespace rlab
