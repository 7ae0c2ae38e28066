#pragma once

#include "tracing/format/program_trace.h"
#include "tracing/format/rlab_format.h"

#include <QVarLengthArray>

#include <string_view>

namespace rlab {

/// One record of a trace. rlab_format.h says what each tag means.
struct Record {
    RlabTag tag;
    /// The function, the line, the slot or the count of bytes, for a tag that has one.
    int number = 0;
    /// For RecordReader::text(), or 0 for a record without a text.
    int textId = 0;
};

/// The only code that knows how a trace's records are laid out. Texts are not copied: they are identified by an
/// id.
class RecordReader {
public:
    using TextIds = QVarLengthArray<int, RlabMaxSlots>;

    explicit RecordReader(QByteArray records) : m_bytes(std::move(records)) {}

    bool atEnd() const { return m_position == m_bytes.size(); }
    /// Where the next record starts.
    int position() const { return m_position; }
    /// Throws InputError for a record that is unknown or cut off. The caller checks the range of its number.
    Record next();
    /// Reads the values that follow a call record, up to `count` of them. A crash may have left fewer.
    TextIds nextArguments(int count);

    // These read again what next() has checked. `position` is that of a call record.
    std::string_view text(int textId) const;
    int functionAt(int position) const;
    TextIds argumentsAt(int position, int count) const;
    /// The bytes from `position` up to the next record. Equal calls have equal bytes.
    std::string_view bytesSince(int position) const;

private:
    int readNumber(int bytes);
    int readText();

    QByteArray m_bytes;
    int m_position = 0;
};

} // namespace rlab
