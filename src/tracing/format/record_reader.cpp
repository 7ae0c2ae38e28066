#include "tracing/format/record_reader.h"

#include <bit>

namespace rlab {

std::optional<int> Value::asIndex() const
{
    if (kind == RlabInteger && number < 1U << 30U)
        return static_cast<int>(signedNumber());
    return kind == RlabUnsigned && number < 1U << 29U ? std::optional(static_cast<int>(number)) : std::nullopt;
}

std::optional<double> Value::asNumber() const
{
    switch (kind) {
    case RlabInteger: return static_cast<double>(signedNumber());
    case RlabUnsigned: return static_cast<double>(number);
    case RlabFloat: return std::bit_cast<float>(static_cast<quint32>(number));
    case RlabDouble: return std::bit_cast<double>(number);
    default: return std::nullopt;
    }
}

Value Value::unpacked(int index) const
{
    const auto width = static_cast<std::size_t>(cell);
    if (index < 0 || static_cast<std::size_t>(index) >= text.size() / width)
        return {};
    quint64 bits = 0;
    for (std::size_t byte = 0; byte < width; ++byte)
        bits |= quint64{static_cast<uchar>(text[index * width + byte])} << (8 * byte);
    if (number == RlabTrue)
        return {bits != 0 ? RlabTrue : RlabFalse};
    if (number != RlabInteger)
        return {static_cast<RlabValueKind>(number), bits};
    const std::size_t unused = 64 - 8 * width;
    const qint64 integer = static_cast<qint64>(bits << unused) >> unused;
    return {RlabInteger, (static_cast<quint64>(integer) << 1U) ^ static_cast<quint64>(integer >> 63)};
}

inline quint64 RecordReader::readNumber()
{
    quint64 number = 0;
    for (unsigned shift = 0; shift < 64 && m_next != m_end; shift += 7) {
        const auto byte = static_cast<uchar>(*m_next++);
        number |= quint64{byte & 127U} << shift;
        if (byte < 128)
            return number;
    }
    throwDamagedTrace();
}

inline int RecordReader::readInt()
{
    // The bound leaves room to add two such numbers.
    const quint64 number = readNumber();
    if (number >= 1U << 30U)
        throwDamagedTrace();
    return static_cast<int>(number);
}

std::string_view RecordReader::readText()
{
    const int length = readInt();
    if (length > m_end - m_next)
        throwDamagedTrace();
    return {std::exchange(m_next, m_next + length), static_cast<std::size_t>(length)};
}

inline Value RecordReader::readValue()
{
    const int number = readInt();
    if (number > RlabPackedLike)
        throwDamagedTrace();
    switch (const auto kind = static_cast<RlabValueKind>(number)) {
    case RlabInteger:
    case RlabUnsigned:
    case RlabFloat:
    case RlabDouble:
    case RlabCharacter: return {kind, readNumber()};
    case RlabEnumerator: return {kind, readNumber(), 0, readInt()};
    case RlabWords:
    case RlabDigits: return {.kind = kind, .text = readText()};
    case RlabObject:
    case RlabPackedLike: return {kind, static_cast<quint64>(readInt())};
    case RlabPointer:
    case RlabReference: return {kind, static_cast<quint64>(readInt()), readInt(), readInt()};
    case RlabPacked: {
        const Value packed{kind, readNumber(), readInt(), 0, readText()};
        if (packed.number < RlabTrue || packed.number > RlabCharacter || packed.cell < 1 || packed.cell > 8)
            throwDamagedTrace();
        return packed;
    }
    default: return {kind};
    }
}

Record RecordReader::next()
{
    const char* start = m_next;
    Record record;
    const int tag = readInt();
    switch (tag) {
    case RlabCall: record = {.number = readInt(), .cell = readInt()}; break;
    case RlabLine:
    case RlabLastLine:
    case RlabOutput: record.number = readInt(); break;
    case RlabResult: record.value = readValue(); break;
    case RlabStroke: record.value.text = readText(); break;
    case RlabReturn:
    case RlabYield:
    case RlabUnwind: break;
    case RlabNew:
        record.number = readInt();
        record.type = readInt();
        record.count = readInt();
        record.value = readValue();
        break;
    case RlabSet:
    case RlabFill:
        record = {.object = readInt(), .cell = readInt(), .value = readValue()};
        record.count = tag == RlabFill ? readInt() : 1;
        break;
    case RlabLink: record = {.object = readInt(), .value = readValue()}; break;
    case RlabRead: record = {.object = readInt(), .cell = readInt()}; break;
    case RlabMove:
    case RlabFree:
    case RlabEnd: record.object = readInt(); break;
    case RlabMerge:
        record.object = readInt();
        record.count = readInt();
        record.cell = readInt();
        break;
    case RlabBind:
    case RlabGone:
        record.cell = readInt();
        record.object = tag == RlabBind ? readInt() : 0;
        break;
    case RlabGlobal:
        record.value.text = readText();
        record.object = readInt();
        break;
    case RlabDefine:
        m_next = start;
        nextDefinition();
        break;
    case RlabFault:
        m_next = start;
        record.object = nextFault().object;
        break;
    default: throwDamagedTrace();
    }
    record.tag = static_cast<RlabTag>(tag);
    return record;
}

TypeDefinition RecordReader::nextDefinition()
{
    readNumber();
    const int form = readInt();
    if (form > RlabEnumForm)
        throwDamagedTrace();
    TypeDefinition definition{static_cast<RlabForm>(form), readText(), readInt(), 0, {}};
    if (form == RlabArrayForm)
        definition.item = readInt();
    for (int field = 0; (form == RlabRecordForm || form == RlabTupleForm) && field < definition.count;
         ++field) {
        const std::string_view name = readText();
        definition.fields.emplace_back(name, readInt());
    }
    return definition;
}

MemoryFault RecordReader::nextFault()
{
    readNumber();
    return {static_cast<RlabFaultKind>(std::min<int>(readInt(), RlabUnsetCell)),
            readInt() != 0,
            readInt(),
            readInt(),
            readInt(),
            Value{RlabInteger, readNumber()}.signedNumber(),
            static_cast<qint64>(readNumber() & (~quint64{0} >> 1U))};
}

} // namespace rlab
