#include "tracing/values/value_json.h"

#include "tracing/values/value_text.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <charconv>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

QByteArray jsonString(const QString& text)
{
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

QByteArray jsonMark(const char* name)
{
    return R"({")"_ba + name + R"(":true})";
}

/// The shortest digits that read back as the same number.
template <class Real>
QByteArray jsonNumber(Real number)
{
    std::array<char, 40> digits{};
    const QByteArray text(
        digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr - digits.data());
    return std::isfinite(number) ? text : '"' + text + '"';
}

class JsonWriter {
public:
    JsonWriter(const DataView& view, const ProgramTrace& trace) : m_view(view), m_trace(trace) {}

    QByteArray variables(const QList<NamedPlace>& variables, int maxValues)
    {
        writeObject(variables, maxValues);
        return m_json;
    }

private:
    QByteArray scalar(const Value& value) const
    {
        switch (value.kind) {
        case RlabUnset: return jsonMark("unset");
        case RlabFreed: return jsonMark("freed");
        case RlabNull: return "null";
        case RlabFalse: return "false";
        case RlabTrue: return "true";
        case RlabInteger: return QByteArray::number(value.signedNumber());
        case RlabUnsigned: return QByteArray::number(value.number);
        case RlabFloat: return jsonNumber(static_cast<float>(value.asNumber().value_or(0)));
        case RlabDouble: return jsonNumber(value.asNumber().value_or(0));
        case RlabCharacter: return jsonString(characterOf(m_trace, value));
        case RlabEnumerator: {
            const QString name = enumeratorName(m_view.history(), value);
            return name.isEmpty() ? QByteArray::number(value.signedNumber()) : jsonString(name);
        }
        case RlabDigits:
            if (!value.text.empty() &&
                value.text.find_first_not_of("0123456789", value.text.starts_with('-') ? 1 : 0) ==
                    std::string_view::npos)
                return QByteArrayView(value.text).toByteArray();
            [[fallthrough]];
        case RlabWords: return jsonString(QString::fromUtf8(QByteArrayView(value.text)));
        default: return jsonMark("more");
        }
    }

    /// With `valuesEach`, every member has that much room to itself.
    void writeObject(const QList<NamedPlace>& members, int valuesEach = 0)
    {
        m_json += '{';
        for (const NamedPlace& member : members) {
            m_room = valuesEach > 0 ? valuesEach : m_room;
            m_json += (&member == members.constData() ? "" : ",") + jsonString(member.name) + ':';
            write(m_view.read(member.place));
        }
        m_json += '}';
    }

    void writeList(const QList<Place>& items, bool hasMore)
    {
        m_json += '[';
        for (const Place& item : items) {
            m_json += &item == items.constData() ? "" : ",";
            if (m_room <= 0) {
                m_json += jsonMark("more") + ']';
                return;
            }
            write(m_view.read(item));
        }
        m_json += hasMore ? (items.isEmpty() ? "" : ",") + jsonMark("more") + ']' : "]"_ba;
    }

    void writeParts(const Datum& datum)
    {
        if (datum.isCollection()) {
            const QList<Place> items = m_view.items(datum, datum.offset, m_room);
            writeList(items, items.size() < datum.length - datum.offset);
        } else if (m_view.typeOf(datum).form == RlabTupleForm) {
            QList<Place> items;
            for (const NamedPlace& field : m_view.fields(datum))
                items << field.place;
            writeList(items, false);
        } else {
            writeObject(m_view.fields(datum));
        }
    }

    void write(const Datum& datum)
    {
        // Many readers of JSON recurse, and give up at a thousand levels.
        constexpr int maxNesting = 400;
        const std::tuple start(datum.place.key(), datum.place.type, datum.isCollection() ? datum.offset : -1);
        --m_room;
        if (datum.kind == Datum::Kind::Scalar) {
            m_json += scalar(datum.value);
        } else if (m_path.contains(start)) {
            m_json += jsonMark("cycle");
        } else if (m_room <= 0 || m_path.size() == maxNesting) {
            m_json += jsonMark("more");
        } else if (const std::optional<QByteArray> text = m_view.textOf(datum, m_room);
                   text && text->size() < m_room) {
            m_json += jsonString(m_trace.decoded(*text));
            m_room -= static_cast<int>(text->size());
        } else {
            m_path << start;
            writeParts(datum);
            m_path.removeLast();
        }
    }

    const DataView& m_view;
    const ProgramTrace& m_trace;
    QByteArray m_json;
    int m_room = 0;
    QList<std::tuple<quint64, int, int>> m_path;
};

} // namespace

QByteArray variablesAsJson(const DataView& view, const ProgramTrace& trace, const QList<NamedPlace>& variables,
                           int maxValues)
{
    return JsonWriter(view, trace).variables(variables, maxValues);
}

} // namespace rlab
