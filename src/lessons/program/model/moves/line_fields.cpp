#include "lessons/program/model/moves/line_fields.h"

#include <QChar>

#include <bit>
#include <charconv>

namespace rlab {
namespace {

/// Neighbouring characters of one kind belong to one field, unless they stand alone.
enum class LetterKind { None, Digit, Alphabetic, Han, Hiragana, Katakana, Alone };

struct Letter {
    char32_t code = 0;
    int bytes = 1;
};

/// A byte that is not UTF-8 is taken as a letter of another encoding.
Letter letterAt(QByteArrayView line, qsizetype at)
{
    const auto first = static_cast<unsigned char>(line[at]);
    const int bytes = std::countl_one(first);
    if (bytes == 0)
        return {first};
    Letter letter{first & (0x7FU >> static_cast<unsigned>(bytes)), bytes};
    for (int next = 1; next < bytes; ++next) {
        const auto byte = static_cast<unsigned char>(at + next < line.size() ? line[at + next] : 0);
        if (bytes > 4 || std::countl_one(byte) != 1)
            return {U'ß'};
        letter.code = (letter.code << 6U) | (byte & 0x3FU);
    }
    return bytes == 1 ? Letter{U'ß'} : letter;
}

LetterKind kindOf(char32_t code, FieldSize size)
{
    if (code >= U'0' && code <= U'9')
        return LetterKind::Digit;
    if (!QChar::isLetterOrNumber(code) && !QChar::isMark(code))
        return LetterKind::None;
    LetterKind kind = LetterKind::Alphabetic;
    switch (code < 0x2E80 ? QChar::Script_Latin : QChar::script(code)) {
    case QChar::Script_Han: kind = LetterKind::Han; break;
    case QChar::Script_Hiragana: kind = LetterKind::Hiragana; break;
    case QChar::Script_Katakana: kind = LetterKind::Katakana; break;
    case QChar::Script_Hangul: kind = LetterKind::Han; break;
    default: break;
    }
    const bool standsAlone =
        size == FieldSize::Characters ||
        (size == FieldSize::Capitals && (kind != LetterKind::Alphabetic || QChar::isUpper(code)));
    return standsAlone ? LetterKind::Alone : kind;
}

/// The length of the terminal's escape sequence at `at`, or 0.
qsizetype escapeLength(QByteArrayView line, qsizetype at)
{
    if (line[at] != '\x1b' || at + 1 == line.size() || line[at + 1] != '[')
        return 0;
    const auto* last = std::find_if(line.begin() + at + 2, line.end(), [](char byte) { return byte >= '@'; });
    return std::min<qsizetype>(line.size(), last - line.begin() + 1) - at;
}

} // namespace

void LineFields::read(QByteArrayView line, FieldSize size)
{
    m_text.clear();
    m_fields.clear();
    LetterKind previous = LetterKind::None;
    for (qsizetype at = 0; at < line.size();) {
        if (const qsizetype escape = escapeLength(line, at); escape > 0) {
            at += escape;
            continue;
        }
        const Letter letter = letterAt(line, at);
        const LetterKind kind = kindOf(letter.code, size);
        const auto begin = static_cast<int>(m_text.size());
        const bool isSpace = letter.code == U' ' || letter.code == U'\t' || letter.code == U'\r';
        if (!isSpace)
            m_text.append(line.data() + at, letter.bytes);
        else if (!m_text.empty() && m_text.back() != ' ')
            m_text.push_back(' ');
        at += letter.bytes;
        if (kind != LetterKind::None) {
            if (kind != previous || kind == LetterKind::Alone)
                m_fields.push_back({begin, 0, 0, kind == LetterKind::Digit});
            m_fields.back().end = static_cast<int>(m_text.size());
            m_fields.back().endInLine = static_cast<int>(at);
        }
        previous = kind;
    }
}

int LineFields::numberAt(int field) const
{
    const std::string_view digits = (*this)[field];
    int number = std::numeric_limits<int>::max();
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return number;
}

void LineFields::writeBetween(int first, int last, std::string& text) const
{
    text.clear();
    int from = first < 0 ? 0 : m_fields[first].end;
    for (int field = first + 1; field < last; ++field) {
        if (isNumber(field))
            text.append(slice(std::exchange(from, m_fields[field].end), m_fields[field].begin)).push_back('#');
    }
    text.append(slice(from, last < count() ? m_fields[last].begin : static_cast<int>(m_text.size())));
}

void forEachLine(QByteArrayView output, const std::function<void(QByteArrayView line, int end)>& visit)
{
    for (qsizetype start = 0; start < output.size();) {
        const qsizetype next = std::find(output.begin() + start, output.end(), '\n') - output.begin();
        qsizetype end = next;
        while (end > start && (output[end - 1] == ' ' || output[end - 1] == '\r' || output[end - 1] == '\t'))
            --end;
        visit(output.sliced(start, end - start), static_cast<int>(end));
        start = next + 1;
    }
}

} // namespace rlab
