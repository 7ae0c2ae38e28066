// How a whole run uses one array: whether its recursion touches it, and how much of it is ever used.
#include "lessons/program/model/data/data_plan.h"

#include "lessons/program/model/program_run.h"

#include <ranges>

namespace rlab {
namespace {

/// What is remembered about a place. The first two have one number for each DataPlan::Use.
enum UsageQuestion {
    OwnUse = 0,
    ItemsUse = 3,
    LengthWithValues = 6,
    UsedRows,
    UsedColumns,
    GreatestLength,
    QuestionCount
};

} // namespace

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

bool DataPlan::hasUse(int object, Use use, int function) const
{
    const DataHistory& history = m_run.history();
    constexpr int lastKey = std::numeric_limits<int>::max();
    std::span<const ChangeIndex::Entry> entries = history.writes().entriesOf(object);
    if (use != Use::Written)
        entries = use == Use::Read ? history.reads().entriesOf(object, 0, lastKey)
                                   : history.reads().entriesOf(object, DataHistory::passedKey, 0);
    // What an object is filled with when it is made is no change.
    const Moment made = m_run.momentOf(m_run.stepOfRecord(history.birthOf(object)));
    return !entries.empty() &&
           remembered({object}, OwnUse + static_cast<int>(use) + QuestionCount * (function + 1), [&] {
               return std::ranges::any_of(entries, [&](const ChangeIndex::Entry& entry) {
                   return (entry.moment >= made || use != Use::Written) &&
                          isInRecursion(entry.moment, function);
               });
           }) != 0;
}

bool DataPlan::hasUse(const Datum& datum, Use use, int function) const
{
    const DataHistory& history = m_run.history();
    const int object = datum.place.object;
    if (object == 0)
        return false;
    // A reference to a container leads to the variable that holds its items.
    const int holder = history.holderOf(object).object;
    if (hasUse(object, use, function) || (use == Use::Passed && holder != 0 && hasUse(holder, use, function)))
        return true;
    if (!datum.isCollection() || use == Use::Passed)
        return false;
    constexpr int itemsLookedAt = 64;
    return remembered(datum.place, ItemsUse + static_cast<int>(use) + QuestionCount * (function + 1), [&] {
               const DataView last(history, std::min(history.endOf(object), m_run.facts().moments.back()));
               return std::ranges::any_of(last.items(datum, 0, itemsLookedAt), [&](const Place& item) {
                   const Value link = last.stored(item).value;
                   const int held = link.leadsToObject() ? link.object() : item.object;
                   return held != object && hasUse(held, use, function);
               });
           }) != 0;
}

bool DataPlan::isTable(const DataView& view, const Datum& collection) const
{
    const QList<Place> first = collection.isCollection() ? view.items(collection, 0, 1) : QList<Place>();
    return !first.isEmpty() && view.read(first.first()).isCollection();
}

/// The length up to the last item that is ever read, or ever differs from the very last one.
int DataPlan::lengthWithValues(const DataView& view, const Datum& row) const
{
    return remembered(row.place, LengthWithValues, [&] {
        const DataHistory& history = m_run.history();
        const int object = row.place.object;
        const int cells = std::max(1, view.typeOf(row).cells);
        const int begin = row.place.cell;
        const int end = begin + row.length * cells;
        const Moment last = std::min(history.endOf(object), m_run.facts().moments.back());
        const auto isSpare = [&](int cell, const Value& value) {
            return value.kind == RlabUnset ||
                   value == history.valueAt(object, end - cells + (cell - begin) % cells, last) ||
                   (value.kind == RlabObject && history.writes().entriesOf(value.object()).empty() &&
                    history.object(value.object()).count == 0);
        };
        const auto reads = history.reads().entriesOf(object, begin, end);
        int used = reads.empty() ? begin : reads.back().key + 1;
        for (const ChangeIndex::Entry& write :
             history.writes().entriesOf(object, used, end) | std::views::reverse) {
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
    const bool isFixed =
        collection.shape == RlabBuffer ||
        (collection.shape == RlabSequence &&
         m_run.history().writes().entriesOf(collection.place.object, DataHistory::linkKey, 0).empty() &&
         m_run.history().object(collection.place.object).fill.kind != RlabPacked);
    if (!isFixed)
        return collection.length;
    const DataHistory& history = m_run.history();
    const auto isNul = [&](int index) {
        return collection.place.type == RlabCharacterType &&
               history.valueAt(collection.place.object, collection.place.cell + index, view.moment()) ==
                   Value{RlabCharacter};
    };
    int used = collection.length > fewSpare ? lengthWithValues(view, collection) : collection.length;
    if (used == 0 || collection.length - used < fewSpare)
        used = collection.length;
    // The NUL that ends a string is no part of it.
    return used > 1 && isNul(used - 1) && !isNul(used - 2) ? used - 1 : used;
}

int DataPlan::greatestLength(const Datum& collection) const
{
    const DataHistory& history = m_run.history();
    const auto lengths = history.writes().entriesOf(collection.place.object, DataHistory::linkKey, 0);
    return lengths.empty() || collection.shape == RlabBuffer
               ? 0
               : remembered(collection.place, GreatestLength, [&] {
                     int greatest = history.object(collection.place.object).count;
                     for (const ChangeIndex::Entry& length : lengths)
                         greatest =
                             std::max(greatest, history.recordAt(length.moment).value.asIndex().value_or(0));
                     return greatest;
                 });
}

std::pair<int, int> DataPlan::usedSize(const DataView& view, const Datum& table) const
{
    constexpr int rowsLookedAt = 1200;
    constexpr int fewSpare = 5;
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
    const int usedRows = remembered(table.place, UsedRows, [&] { return measure(true).first; });
    const int usedColumns = remembered(table.place, UsedColumns, [&] { return measure(true).second; });
    const bool isText = view.typeOf(table).item == RlabCharacterType && usedColumns == columns - 1;
    return {usedRows > 0 && usedRows < rowsLookedAt && table.length - usedRows >= fewSpare ? usedRows
                                                                                           : table.length,
            usedColumns > 0 && (columns - usedColumns >= fewSpare || isText) ? usedColumns : columns};
}

} // namespace rlab
