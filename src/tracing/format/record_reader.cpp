#include "tracing/format/record_reader.h"

#include <QtEndian>

namespace rlab {

int RecordReader::readNumber(int bytes)
{
    if (m_position + bytes > m_bytes.size())
        throwDamagedTrace();
    quint32 number = 0;
    for (int byte = 0; byte < bytes; ++byte)
        number |= quint32{static_cast<uchar>(m_bytes.at(m_position++))} << (8U * byte);
    if (!std::in_range<int>(number))
        throwDamagedTrace();
    return static_cast<int>(number);
}

int RecordReader::readText()
{
    const int textId = m_position;
    const int length = readNumber(1);
    m_position += length;
    if (m_position > m_bytes.size())
        throwDamagedTrace();
    return textId;
}

Record RecordReader::next()
{
    switch (const int tag = readNumber(1)) {
    case RlabCall:
    case RlabLine:
    case RlabLastLine: return {static_cast<RlabTag>(tag), readNumber(2)};
    case RlabValue: return {RlabValue, readNumber(1), readText()};
    case RlabGone: return {RlabGone, readNumber(1)};
    case RlabResult: return {RlabResult, 0, readText()};
    case RlabReturn:
    case RlabUnwind: return {static_cast<RlabTag>(tag)};
    case RlabOutput: return {RlabOutput, readNumber(4)};
    default: throwDamagedTrace();
    }
}

RecordReader::TextIds RecordReader::nextArguments(int count)
{
    TextIds arguments;
    while (arguments.size() < count && m_position + 1 < m_bytes.size() && m_bytes.at(m_position) == RlabValue &&
           m_bytes.at(m_position + 1) == arguments.size())
        arguments << next().textId;
    return arguments;
}

std::string_view RecordReader::text(int textId) const
{
    return {m_bytes.constData() + textId + 1, static_cast<uchar>(m_bytes.at(textId))};
}

int RecordReader::functionAt(int position) const
{
    Q_ASSERT(m_bytes.at(position) == RlabCall);
    return qFromLittleEndian<quint16>(m_bytes.constData() + position + 1);
}

RecordReader::TextIds RecordReader::argumentsAt(int position, int count) const
{
    RecordReader reader(m_bytes);
    reader.m_position = position;
    reader.next();
    return reader.nextArguments(count);
}

std::string_view RecordReader::bytesSince(int position) const
{
    return {m_bytes.constData() + position, static_cast<std::size_t>(m_position - position)};
}

} // namespace rlab
