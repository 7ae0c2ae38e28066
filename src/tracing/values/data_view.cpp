#include "tracing/values/data_view.h"

namespace rlab {

Datum DataView::stored(Place place) const
{
    using enum Datum::Kind;
    if (place.type == Place::whole) {
        const DataHistory::Object object = m_history->object(place.object);
        place = {place.object, 0, object.type};
        if (object.shape != RlabSingle &&
            m_history->valueAt(place.object, DataHistory::linkKey, m_moment).kind == RlabUnknown)
            return {};
        if (object.shape != RlabSingle)
            return {Collection, {}, place, object.shape, m_history->lengthAt(place.object, m_moment)};
    }
    const DataType& type = m_history->type(place.type);
    if (type.form == RlabArrayForm)
        return {Collection,
                {},
                {place.object, place.cell, type.item},
                RlabBuffer,
                std::min(type.count, type.cells / std::max(1, m_history->type(type.item).cells))};
    if (type.hasFields())
        return {Record, {}, place};
    const Value value = m_history->valueAt(place.object, place.cell, m_moment);
    const Moment moved = value.kind == RlabPointer || value.kind == RlabReference
                             ? m_history->lastMove(value.object(), m_moment)
                             : ChangeIndex::never;
    if (moved > m_history->birthOf(place.object) &&
        moved > m_history->lastWrite(place.object, place.cell, m_moment))
        return {Scalar, {RlabFreed}, {value.object(), value.cell, RlabCellType}};
    return {Scalar, value, place};
}

bool DataView::areAlike(int oneType, int otherType) const
{
    const DataType& one = m_history->type(oneType);
    const DataType& other = m_history->type(otherType);
    return oneType == otherType || (one.form == RlabArrayForm && other.form == RlabArrayForm &&
                                    one.count == other.count && areAlike(one.item, other.item));
}

std::optional<Datum> DataView::arrayAround(Place item) const
{
    Datum level = stored({item.object});
    if (level.isLinked() || level.shape == RlabOptional)
        return std::nullopt;
    // A pointer just past the end belongs to the array that has the last cell.
    const int allCells = typeOf(level).cells * (level.isCollection() ? level.length : 1);
    const int cell = std::min(item.cell, allCells - 1);
    while (level.kind != Datum::Kind::Scalar) {
        const DataType& type = typeOf(level);
        const int cells = std::max(1, type.cells);
        if (level.isCollection() && areAlike(level.place.type, item.type)) {
            level.offset = std::clamp((item.cell - level.place.cell) / cells, 0, level.length);
            return level;
        }
        const int within = cell - level.place.cell;
        const DataType::Field* field = level.isCollection() ? nullptr : type.fieldAt(within);
        if (within < 0 || (!level.isCollection() && !field))
            break;
        level = stored(field ? Place{item.object, level.place.cell + field->cell, field->type}
                             : Place{item.object, level.place.cell + within / cells * cells, level.place.type});
    }
    return std::nullopt;
}

Datum DataView::target(const Value& link) const
{
    Place place{link.object(), link.cell, link.kind == RlabObject ? Place::whole : link.type};
    while (m_history->endOf(place.object) < m_moment) {
        const Record end = m_history->recordAt(m_history->endOf(place.object));
        if (end.tag != RlabMerge || (place.type == Place::whole && end.cell != 0) ||
            place.cell + end.cell >= 1 << 29)
            return {.value = {RlabFreed}, .place = {place.object, place.cell, 0}};
        place = {end.count, place.cell + end.cell, place.type};
        // It was met as a base class, before the whole object was known.
        if (const int actual = m_history->object(place.object).type;
            place.cell == 0 && m_history->type(actual).family.contains(place.type))
            place.type = actual;
    }
    if (place.cell >= 1 << 29)
        return {};
    const std::optional<Datum> array = link.kind == RlabPointer ? arrayAround(place) : std::nullopt;
    return array ? *array : stored(place);
}

Datum DataView::followed(Datum datum) const
{
    constexpr int maxLinks = 8;
    for (int links = 0; datum.kind == Datum::Kind::Scalar && datum.value.leadsToObject(); ++links) {
        if (links == maxLinks)
            return {};
        const RlabValueKind kind = datum.value.kind;
        const Datum::Via via = kind == RlabObject
                                   ? Datum::Via::Nothing
                                   : (kind == RlabPointer ? Datum::Via::Pointer : Datum::Via::Reference);
        const Datum::Via before = datum.via;
        datum = target(datum.value);
        datum.via = std::max(before, via);
        if (datum.shape == RlabOptional)
            datum = datum.length > 0 ? stored(datum.place) : Datum{.value = {RlabNull}};
    }
    return datum;
}

Datum DataView::pointee(const Datum& datum) const
{
    if (!datum.isCollection() || datum.via != Datum::Via::Pointer || datum.isLinked() ||
        datum.offset >= datum.length)
        return datum;
    Datum item = stored(items(datum, datum.offset, 1).first());
    item.via = Datum::Via::Pointer;
    return item;
}

QList<Place> DataView::items(const Datum& collection, int first, int count) const
{
    QList<Place> items;
    const int end = first + std::min(count, collection.length - first);
    const Place start = collection.place;
    if (!collection.isLinked()) {
        for (int index = first; index < end; ++index)
            items << Place{start.object, start.cell + index * typeOf(collection).cells, start.type};
        return items;
    }
    Value link = m_history->valueAt(start.object, 0, m_moment);
    for (int index = 0; index < std::min<int>(end, RlabMaxLinkedItems) && link.kind == RlabObject; ++index) {
        if (index >= first)
            items << Place{link.object(), 0, start.type};
        link = m_history->valueAt(link.object(), DataHistory::linkKey, m_moment);
    }
    return items;
}

QList<NamedPlace> DataView::fields(const Datum& record) const
{
    QList<NamedPlace> fields;
    for (const DataType::Field& field : typeOf(record).fields)
        fields.append(
            {field.name, {record.place.object, std::min(record.place.cell + field.cell, 1 << 29), field.type}});
    return fields;
}

QList<NamedPlace> DataView::globals() const
{
    QList<NamedPlace> globals;
    for (const DataHistory::Global& global : m_history->globals()) {
        if (m_history->birthOf(global.object) < m_moment)
            globals.append({global.name, {global.object}});
    }
    return globals;
}

std::optional<QByteArray> DataView::textOf(const Datum& datum, int most) const
{
    if (!datum.isCollection() || datum.isLinked() || datum.place.type != RlabCharacterType ||
        (datum.shape != RlabString && datum.shape != RlabBuffer))
        return std::nullopt;
    QByteArray text;
    for (int index = datum.offset; index < datum.length; ++index) {
        const Value value = m_history->valueAt(datum.place.object, datum.place.cell + index, m_moment);
        if (value.kind != RlabCharacter)
            return std::nullopt;
        if ((value.number == 0 && datum.shape == RlabBuffer) || text.size() >= most)
            return text;
        if (value.number < 256) {
            text += static_cast<char>(value.number);
        } else {
            const auto code = static_cast<char32_t>(value.number - 256);
            text += QString::fromUcs4(&code, 1).toUtf8();
        }
    }
    return datum.shape == RlabString ? std::optional(text) : std::nullopt;
}

} // namespace rlab
