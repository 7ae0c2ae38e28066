#include "tracing/values/value_text.h"

#include "core/display_text.h"

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

QString escaped(const QString& text, QChar quote)
{
    QString written;
    for (const QChar character : text) {
        const qsizetype special = QStringView(u"\n\t\r\\").indexOf(character);
        if (special >= 0 || character == quote)
            written += u'\\' + QString(special >= 0 ? QStringView(u"ntr\\")[special] : quote);
        else if (character.category() == QChar::Other_Control)
            written += u'\\' + QString::number(character.unicode(), 8);
        else
            written += character;
    }
    return written;
}

/// Six digits, as cout and printf's %g would write them.
QString roundedNumber(double number)
{
    return std::abs(number) < 1e15 && number == std::trunc(number) ? QString::number(number, 'f', 0)
                                                                   : QString::number(number, 'g', 6);
}

} // namespace

QString enumeratorName(const DataHistory& history, const Value& value)
{
    return displayText(history.type(value.type).enumerators[QString::number(value.signedNumber())].toString());
}

QString characterOf(const ProgramTrace& trace, const Value& value)
{
    const auto code = static_cast<char32_t>(value.number - 256);
    return value.number < 256 ? trace.decoded(QByteArray(1, static_cast<char>(value.number)))
                              : QString::fromUcs4(&code, 1);
}

QString ValueText::scalar(const Value& value) const
{
    switch (value.kind) {
    case RlabUnset: return u"?"_s;
    case RlabFreed: return tr("freed");
    case RlabNull: return CodeSyntax::of(m_language).nullName;
    case RlabFalse: return CodeSyntax::of(m_language).falseName;
    case RlabTrue: return CodeSyntax::of(m_language).trueName;
    case RlabInteger: return QString::number(value.signedNumber());
    case RlabUnsigned: return QString::number(value.number);
    case RlabFloat:
    case RlabDouble: {
        const QString digits = roundedNumber(value.asNumber().value_or(0));
        const bool showsPoint = m_language == CodeLanguage::Python || m_language == CodeLanguage::Java;
        const bool isWhole =
            std::ranges::all_of(digits, [](QChar sign) { return sign.isDigit() || sign == u'-'; });
        return showsPoint && isWhole ? digits + u".0"_s : digits;
    }
    case RlabCharacter: {
        // One byte of a longer character means nothing alone.
        const QString character = characterOf(m_trace, value);
        const bool isPart = character.isEmpty() || character == QChar(QChar::ReplacementCharacter);
        return u'\'' + (isPart ? u'\\' + QString::number(value.number, 8) : escaped(character, u'\'')) + u'\'';
    }
    case RlabEnumerator: {
        const QString name = enumeratorName(m_view.history(), value);
        return name.isEmpty() ? QString::number(value.signedNumber()) : name;
    }
    case RlabWords:
    case RlabDigits: return displayOutput(value.text);
    default: return u"…"_s;
    }
}

bool ValueText::hasParts(const QString& text)
{
    return text.endsWith(u'}') || text.endsWith(u']') || text.endsWith(u')');
}

std::pair<QString, QChar> ValueText::bracketsOf(const Datum& datum) const
{
    const bool isPython = m_language == CodeLanguage::Python;
    if (!isPython && m_language != CodeLanguage::Java)
        return {u"{"_s, u'}'};
    if (!datum.isCollection() || datum.shape == RlabTuple)
        return {(datum.isCollection() ? QString() : displayText(m_view.typeOf(datum).name)) + u'(', u')'};
    if (datum.shape == RlabMap || (isPython && datum.shape == RlabSetOfItems))
        return {u"{"_s, u'}'};
    return {u"["_s, u']'};
}

void ValueText::writeParts(Writing& writing, const Datum& datum) const
{
    // Each part takes at least three characters.
    QList<Place> parts =
        datum.isCollection() ? m_view.items(datum, datum.offset, writing.room / 3 + 2) : QList<Place>();
    for (const NamedPlace& field : datum.isCollection() ? QList<NamedPlace>() : m_view.fields(datum))
        parts << field.place;
    const auto [opening, closing] = bracketsOf(datum);
    const bool hasPairs =
        datum.shape == RlabMap && (m_language == CodeLanguage::Python || m_language == CodeLanguage::Java);
    writing.text += opening;
    for (qsizetype index = 0; index < parts.size(); ++index) {
        writing.text += index > 0 ? u", "_s : QString();
        if (writing.text.size() >= writing.room) {
            writing.text += u'…';
            break;
        }
        const Datum part = m_view.read(parts[index]);
        const QList<NamedPlace> pair =
            hasPairs && part.kind == Datum::Kind::Record ? m_view.fields(part) : QList<NamedPlace>();
        if (pair.size() == 2) {
            write(writing, m_view.read(pair[0].place));
            writing.text += m_language == CodeLanguage::Python ? u": "_s : u"="_s;
        }
        write(writing, pair.size() == 2 ? m_view.read(pair[1].place) : part);
    }
    writing.text += datum.shape == RlabTuple && datum.length == 1 ? u",)"_s : QString(closing);
}

void ValueText::write(Writing& writing, const Datum& datum) const
{
    constexpr int maxNesting = 200;
    const int room = std::max(8, writing.room - static_cast<int>(writing.text.size()));
    if (datum.via == Datum::Via::Pointer && !datum.isCollection() && datum.value.kind != RlabFreed)
        writing.text += u'→';
    if (datum.kind == Datum::Kind::Scalar) {
        writing.text += scalar(datum.value);
    } else if (const std::optional<QByteArray> bytes = m_view.textOf(datum, 4 * room + 4)) {
        const QString text = m_trace.decoded(*bytes);
        const QChar quote = m_language == CodeLanguage::Python ? u'\'' : u'"';
        writing.text +=
            quote + escaped(text.left(room), quote) + (text.size() > room ? u"…"_s : QString()) + quote;
    } else if (const Place start =
                   datum.isCollection()
                       ? Place{datum.place.object, datum.place.cell + datum.offset, -datum.place.type - 2}
                       : datum.place;
               writing.path.contains(start)) {
        writing.text += tr("cycle");
    } else if (writing.path.size() == maxNesting) {
        writing.text += u'…';
    } else {
        writing.path << start;
        writeParts(writing, datum);
        writing.path.removeLast();
    }
}

QString ValueText::text(const Datum& datum, int room) const
{
    Writing writing{{}, room};
    write(writing, datum);
    return writing.text;
}

QString ValueText::keyOf(const Datum& record) const
{
    constexpr int room = 10;
    static const QStringList usualNames{u"key"_s, u"value"_s, u"val"_s, u"data"_s};
    std::optional<Datum> key;
    for (const NamedPlace& field : m_view.fields(record)) {
        const Datum datum = m_view.read(field.place);
        const bool isPlain = datum.kind == Datum::Kind::Scalar && datum.via == Datum::Via::Nothing &&
                             datum.value.kind != RlabNull && datum.value.kind != RlabFreed &&
                             datum.value.kind != RlabUnknown &&
                             ((datum.value.kind != RlabTrue && datum.value.kind != RlabFalse) ||
                              usualNames.contains(field.name));
        if ((isPlain || m_view.textOf(datum, 1)) && (!key || usualNames.contains(field.name))) {
            key = datum;
            if (usualNames.contains(field.name))
                break;
        }
    }
    return key ? bare(*key, room) : displayText(m_view.typeOf(record).name);
}

QString ValueText::brief(const Datum& datum, int room) const
{
    const Datum target = m_view.pointee(datum);
    const bool isNode = target.kind == Datum::Kind::Record && m_view.typeOf(target).isNode;
    return isNode ? u'→' + keyOf(target) : text(datum, room);
}

QString ValueText::bare(const Datum& datum, int room) const
{
    const QString written = brief(datum, room);
    const bool isQuoted = written.size() > 2 && (written.startsWith(u'"') || written.startsWith(u'\''));
    if (written == u"' '")
        return u"␣"_s;
    return isQuoted ? written.sliced(1, written.size() - 2) : written;
}

} // namespace rlab
