#include "tracing/format/version_1_records.h"

#include "tracing/format/program_trace.h"
#include "tracing/format/rlab_format.h"

namespace rlab {
namespace {

/// In version 1, numbers are little-endian and of a fixed size, and a text has one byte of length. The records
/// are C (function: 2 bytes), L and T (line: 2), O (bytes: 4), R (text), X, U, G (slot: 1), and V (slot: 1,
/// text) for a variable that has changed. G comes before the line at which the variable is gone.
class Version1Migration {
public:
    explicit Version1Migration(const QByteArray& records) : m_rest(records) {}

    QByteArray migrate()
    {
        while (!m_rest.isEmpty())
            migrateRecord(static_cast<int>(read(1)));
        return m_records;
    }

private:
    QByteArrayView take(qsizetype bytes)
    {
        if (bytes > m_rest.size())
            throwDamagedTrace();
        return std::exchange(m_rest, m_rest.sliced(bytes)).first(bytes);
    }

    quint32 read(int bytes)
    {
        quint32 number = 0;
        unsigned shift = 0;
        for (const char byte : take(bytes))
            number |= quint32{static_cast<uchar>(byte)} << std::exchange(shift, shift + 8);
        return number;
    }

    void write(std::initializer_list<quint32> numbers)
    {
        for (quint32 number : numbers) {
            for (; number >= 128; number >>= 7U)
                m_records += static_cast<char>(number | 128U);
            m_records += static_cast<char>(number);
        }
    }

    void copyText()
    {
        const quint32 length = read(1);
        write({RlabWords, length});
        m_records.append(take(length));
    }

    void migrateRecord(int tag)
    {
        switch (tag) {
        case RlabCall: write({RlabCall, read(2), 0}); break;
        case RlabLine:
        case RlabLastLine:
            write({static_cast<quint32>(tag), read(2)});
            for (const quint32 slot : std::exchange(m_goneSlots, {}))
                write({RlabGone, slot});
            break;
        case 'V': {
            const quint32 slot = read(1);
            write({RlabNew, RlabSingle, RlabCellType, 1});
            copyText();
            write({RlabBind, slot, ++m_objects});
            break;
        }
        case RlabGone: m_goneSlots << read(1); break;
        case RlabResult:
            write({RlabResult});
            copyText();
            break;
        case RlabReturn:
        case RlabUnwind: write({static_cast<quint32>(tag)}); break;
        case RlabOutput: write({RlabOutput, read(4)}); break;
        default: throwDamagedTrace();
        }
    }

    QByteArrayView m_rest;
    QByteArray m_records;
    QList<quint32> m_goneSlots;
    quint32 m_objects = 0;
};

} // namespace

QByteArray migrateVersion1Records(const QByteArray& records)
{
    return Version1Migration(records).migrate();
}

} // namespace rlab
