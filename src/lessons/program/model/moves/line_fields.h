#pragma once

#include <QByteArray>
#include <QByteArrayView>

#include <functional>
#include <string_view>
#include <vector>

namespace rlab {

/// Calls `visit(line, end)` for each line, with trailing white space removed. `end` is the offset of the
/// trimmed line's end.
void forEachLine(QByteArrayView output, const std::function<void(QByteArrayView line, int end)>& visit);

/// How finely a line is cut into fields. A number is always one field.
enum class FieldSize {
    /// "disk1 A" is disk, 1 and A.
    Words,
    /// A capital or a Chinese or Japanese character stands alone: "fromAtoC" is from, A, to and C.
    Capitals,
    Characters,
};

/// One line of UTF-8 without its colour codes, as fields with spaces and punctuation between them.
class LineFields {
public:
    /// Replaces what it holds.
    void read(QByteArrayView line, FieldSize size);

    int count() const { return static_cast<int>(m_fields.size()); }
    std::string_view operator[](int field) const { return slice(m_fields[field].begin, m_fields[field].end); }
    bool isNumber(int field) const { return m_fields[field].isNumber; }
    /// A number that is too long counts as the largest.
    int numberAt(int field) const;
    /// The offset just after the field, in the line as it was given.
    int endOf(int field) const { return m_fields[field].endInLine; }

    /// What stands between two fields, with # for each number and one space for each run of spaces. -1 and
    /// count() mean the ends of the line.
    void writeBetween(int first, int last, std::string& text) const;

private:
    struct Field {
        int begin = 0;
        int end = 0;
        int endInLine = 0;
        bool isNumber = false;
    };

    std::string_view slice(int begin, int end) const
    {
        return std::string_view(m_text).substr(begin, end - begin);
    }

    std::string m_text;
    std::vector<Field> m_fields;
};

} // namespace rlab
