#include "tracing/values/data_history.h"

namespace rlab {

DataHistory::DataHistory(const ProgramTrace& trace) : m_records(trace.records), m_enums(trace.enums)
{
    constexpr int shortestRecord = 5;
    m_objects.reserve(m_records.size() / shortestRecord);
    m_writes.reserve(m_records.size() / shortestRecord);
}

int DataHistory::checked(int id) const
{
    if (id < 1 || id > objectCount())
        throwDamagedTrace();
    return id;
}

void DataHistory::check(const Value& value) const
{
    if (value.leadsToObject())
        checked(value.object());
    if (value.type >= m_types.size() || value.kind >= RlabPacked)
        throwDamagedTrace();
}

void DataHistory::addObject(const Record& record, Moment moment)
{
    if (record.number > RlabTuple || record.type >= m_types.size() ||
        (record.value.kind == RlabPackedLike &&
         recordAt(birthOf(checked(record.value.object()))).value.kind != RlabPacked))
        throwDamagedTrace();
    if (record.value.kind < RlabPacked)
        check(record.value);
    const bool isOneCell = record.number == RlabSingle && record.type < RlabFirstDefinedType;
    m_objects.push_back({moment});
    m_isOneCell.push_back(isOneCell);
    if (record.value.leadsToObject())
        noteTarget(objectCount(), 0, record.value);
    if (record.type >= RlabFirstDefinedType)
        m_lastBirths.insert(record.type, moment);
}

/// Finds the names of objects, and the types that are nodes.
void DataHistory::noteTarget(int id, int cell, const Value& value)
{
    m_hasLinks = true;
    if (Holder& holder = m_objects[value.object()].holder; holder.object == 0 && value.object() != id)
        holder = {id, cell};
    const int target = value.kind == RlabObject ? object(value.object()).type : value.type;
    if (m_types[target].form != RlabRecordForm || isPlainVariable(id))
        return;
    // The link may be in a container inside the record.
    for (int hops = 0; id > 0 && hops < 3; ++hops) {
        const Object owner = object(id);
        if (m_types[owner.type].form == RlabRecordForm && !owner.isLinked()) {
            if (hops == 0 && value.kind == RlabObject)
                m_fieldTargets.insert({owner.type, cell, target});
            if (m_types[owner.type].family.intersects(m_types[target].family)) {
                m_types[owner.type].isNode = m_types[target].isNode = true;
                if (hops == 0)
                    m_types[owner.type].linkCells << cell % std::max(1, m_types[owner.type].cells);
            }
            return;
        }
        id = holderOf(id).object;
    }
}

void DataHistory::add(const Record& record, Moment moment)
{
    if (record.tag != RlabNew && record.tag != RlabDefine) {
        checked(record.object);
        check(record.value);
    }
    switch (record.tag) {
    case RlabDefine:
        m_types << DataType::of(RecordReader(m_records, moment).nextDefinition(), m_types, m_enums);
        break;
    case RlabNew: addObject(record, moment); break;
    case RlabSet:
        m_writes.add(record.object, record.cell, moment);
        if (record.value.leadsToObject())
            noteTarget(record.object, record.cell, record.value);
        break;
    case RlabFill: m_fills[record.object].push_back({record.cell, record.count, moment}); break;
    case RlabLink:
        m_writes.add(record.object, linkKey, moment);
        if (record.value.kind == RlabObject && m_objects[record.value.object()].holder.object == 0)
            m_objects[record.value.object()].holder = holderOf(record.object);
        break;
    case RlabRead: m_reads.add(record.object, record.cell, moment); break;
    case RlabMove: m_reads.add(record.object, moveKey, moment); break;
    case RlabGlobal:
        m_globals << Global{QString::fromUtf8(QByteArrayView(record.value.text)), record.object};
        nameVariable(record.object, addName(m_globals.last().name), false, moment);
        break;
    case RlabMerge:
        // An object is only ever merged into a newer one, so following merges comes to an end.
        if (checked(record.count) <= record.object)
            throwDamagedTrace();
        [[fallthrough]];
    default: m_objects[record.object].end = std::min(m_objects[record.object].end, moment);
    }
}

int DataHistory::addName(const QString& name)
{
    m_names << name;
    return static_cast<int>(m_names.size()) - 1;
}

void DataHistory::nameVariable(int object, int name, bool isParameter, Moment moment)
{
    m_objects[checked(object)].holder = {variableMark, name};
    if (!isParameter || !m_hasLinks)
        return;
    if (const Value value = recordAt(birthOf(object)).value; value.leadsToObject())
        m_reads.add(value.object(), passedKey, moment);
}

/// In Python, the leaves of a tree need no base class in common with its other nodes.
void DataHistory::findLeafTypes()
{
    std::set<std::pair<int, int>> children;
    for (const auto& [owner, cell, target] : m_fieldTargets) {
        if (m_types[owner].linkCells.contains(cell))
            children.insert({owner, target});
    }
    for (const auto& [owner, cell, target] : m_fieldTargets) {
        if (children.contains({owner, target})) {
            m_types[target].isNode = true;
            m_types[owner].linkCells << cell;
        }
    }
}

void DataHistory::finish()
{
    findLeafTypes();
    m_writes.finish();
    m_reads.finish();
}

DataHistory::Object DataHistory::object(int id) const
{
    const Record record = recordAt(birthOf(id));
    Object object{static_cast<RlabShape>(record.number), record.type, record.count, record.value};
    if (object.fill.kind == RlabPackedLike)
        object.fill = recordAt(birthOf(object.fill.object())).value;
    return object;
}

int DataHistory::boundAt(Moment moment) const
{
    const Record record = recordAt(moment);
    if (record.tag != RlabBind || record.object != 0)
        return record.tag == RlabBind ? record.object : 0;
    return static_cast<int>(std::ranges::lower_bound(m_objects, moment, {}, &Life::birth) - m_objects.begin()) -
           1;
}

Moment DataHistory::lastNodeBirth() const
{
    Moment last = 0;
    for (const auto [type, birth] : m_lastBirths.asKeyValueRange())
        last = m_types[type].isNode ? std::max(last, birth) : last;
    return last;
}

Moment DataHistory::lastWrite(int id, int cell, Moment before) const
{
    const Moment single = m_writes.latest(id, cell, before);
    const auto fills = m_fills.find(id);
    if (fills == m_fills.end() || cell == linkKey)
        return single;
    for (auto fill = std::make_reverse_iterator(std::ranges::lower_bound(*fills, before, {}, &Fill::moment));
         fill != fills->rend() && fill->moment > single; ++fill) {
        if (cell >= fill->first && cell - fill->first < fill->count)
            return fill->moment;
    }
    return single;
}

Value DataHistory::valueAt(int id, int cell, Moment moment) const
{
    if (const Moment written = lastWrite(id, cell, moment); written != ChangeIndex::never)
        return recordAt(written).value;
    if (cell == linkKey)
        return {RlabNull};
    const Value fill = object(id).fill;
    return fill.kind == RlabPacked ? fill.unpacked(cell) : fill;
}

int DataHistory::lengthAt(int id, Moment moment) const
{
    const Object first = object(id);
    if (first.shape == RlabSingle)
        return 1;
    // The cells of all the items must be countable.
    const int most = (1 << 29) / (first.isLinked() ? 1 : std::max(1, m_types[first.type].cells));
    return std::clamp(valueAt(id, linkKey, moment).asIndex().value_or(first.count), 0, most);
}

} // namespace rlab
