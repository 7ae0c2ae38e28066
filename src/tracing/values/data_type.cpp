#include "tracing/values/data_type.h"

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

QString withoutTemplateArguments(std::string_view written)
{
    QString name;
    int open = 0;
    for (const QChar character : QString::fromUtf8(QByteArrayView(written))) {
        open += character == u'<' ? 1 : 0;
        if (open == 0)
            name += character;
        open -= character == u'>' && open > 0 ? 1 : 0;
    }
    return name;
}

/// A compiler may put a function's name in front of the enum's.
QJsonObject enumeratorsOf(QString name, const QJsonObject& enums)
{
    while (!enums.contains(name) && name.contains(u"::"))
        name = name.section(u"::"_s, 1);
    return enums[name].toObject();
}

} // namespace

const DataType::Field* DataType::fieldAt(int cell) const
{
    const auto next = std::ranges::upper_bound(fields, cell, {}, &Field::cell);
    return next == fields.begin() || cell >= cells ? nullptr : &*std::prev(next);
}

DataType DataType::of(const TypeDefinition& definition, const QList<DataType>& earlier,
                      const QJsonObject& enums)
{
    constexpr int maxNesting = 100;
    constexpr int maxFields = 2000;
    constexpr int maxNameBytes = 1000;
    const QString name = withoutTemplateArguments(definition.name.substr(0, maxNameBytes));
    DataType type{definition.form, name.section(u"::"_s, -1), 1, definition.item, definition.count};
    type.family << static_cast<int>(earlier.size());
    qint64 cells = 0;
    const auto part = [&](int id) -> const DataType& {
        if (id >= earlier.size() || earlier[id].nesting == maxNesting || type.fields.size() > maxFields)
            throwDamagedTrace();
        type.nesting = std::max(type.nesting, earlier[id].nesting + 1);
        return earlier[id];
    };

    if (definition.form == RlabEnumForm)
        return {.name = type.name, .enumerators = enumeratorsOf(name, enums)};
    if (definition.form == RlabArrayForm)
        cells = qint64{part(definition.item).cells} * definition.count;
    for (const auto& [fieldName, id] : definition.fields) {
        const DataType& field = part(id);
        if (fieldName.empty() && field.hasFields()) {
            type.family += field.family;
            for (const Field& inherited : field.fields)
                type.fields << Field{inherited.name, inherited.type, static_cast<int>(cells) + inherited.cell};
        } else {
            // A class may also derive from a container.
            type.fields << Field{fieldName.empty() ? u"base"_s : QString::fromUtf8(QByteArrayView(fieldName)),
                                 id, static_cast<int>(cells)};
        }
        cells = std::min<qint64>(cells + field.cells, 1 << 29);
    }
    // Such an object is past the runtime's limit, and all of its cells are unknown.
    type.cells = static_cast<int>(std::min<qint64>(cells, (1 << 29) - 1));
    return type;
}

} // namespace rlab
