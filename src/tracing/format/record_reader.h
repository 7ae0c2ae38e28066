#pragma once

#include "tracing/format/program_trace.h"
#include "tracing/format/rlab_format.h"

#include <string_view>

namespace rlab {

/// What one cell holds. rlab_format.h says which kinds have which fields.
struct Value {
    RlabValueKind kind = RlabUnknown;
    /// The first field, as it is stored. For RlabPacked, the kind of each cell.
    quint64 number = 0;
    /// For RlabPacked, the bytes of each cell.
    int cell = 0;
    int type = 0;
    std::string_view text{};

    bool operator==(const Value&) const = default;

    bool leadsToObject() const { return kind == RlabObject || kind == RlabPointer || kind == RlabReference; }
    int object() const { return static_cast<int>(number); }
    qint64 signedNumber() const { return static_cast<qint64>((number >> 1U) ^ (0 - (number & 1U))); }
    /// Only for the kinds of integers that can be an index.
    std::optional<int> asIndex() const;
    std::optional<double> asNumber() const;
    /// For RlabPacked, the value of that cell.
    Value unpacked(int index) const;
};

/// One record of a trace, with the fields that its tag has.
struct Record {
    RlabTag tag = RlabReturn;
    /// The function, line, count of bytes or shape.
    int number = 0;
    int object = 0;
    /// The cell, the slot or the site.
    int cell = 0;
    /// The number of items or cells. For RlabMerge, the other object.
    int count = 0;
    int type = 0;
    /// For RlabGlobal, its text is the name. For RlabStroke, its text has the coordinates.
    Value value{};
};

struct TypeDefinition {
    RlabForm form = RlabRecordForm;
    std::string_view name;
    int count = 0;
    int item = 0;
    std::vector<std::pair<std::string_view, int>> fields;
};

struct MemoryFault {
    RlabFaultKind kind = RlabOutsideArray;
    bool isWrite = false;
    /// 0 if it is not known.
    int object = 0;
    int firstCell = 0;
    int itemCells = 1;
    qint64 index = 0;
    qint64 length = 0;
};

/// The only code that reads how a trace's records are laid out. It copies nothing, so the records must outlive
/// it and all that it returns.
class RecordReader {
public:
    explicit RecordReader(const QByteArray& records, int position = 0)
        : m_begin(records.constData()), m_next(m_begin + position), m_end(m_begin + records.size())
    {
    }

    bool atEnd() const { return m_next == m_end; }
    /// Where the next record starts.
    int position() const { return static_cast<int>(m_next - m_begin); }
    /// Throws InputError for a record that is unknown or cut off. The caller checks the ranges of its numbers.
    Record next();

    // For the two records that have more fields than a Record. The next record must be of that kind.
    TypeDefinition nextDefinition();
    MemoryFault nextFault();

private:
    quint64 readNumber();
    int readInt();
    std::string_view readText();
    Value readValue();

    const char* m_begin;
    const char* m_next;
    const char* m_end;
};

} // namespace rlab
