#include "cli/terminal.h"

#include <iomanip>
#include <iostream>

namespace rlab {

std::optional<QString> WordReader::next()
{
    constexpr int longestWord = 64;
    for (std::string word; std::cin >> std::setw(longestWord) >> word;) {
        // A byte-order mark alone on a line decodes to nothing.
        if (QString text = m_decode(word); !text.isEmpty())
            return text;
    }
    return std::nullopt;
}

void StdioUser::say(const QString& line)
{
    m_console.writeLine(line);
}

std::optional<QString> StdioUser::ask(const QString& prompt)
{
    m_console.write(prompt.toStdString());
    std::optional<QString> word = m_console.flush() ? m_input.next() : std::nullopt;
    m_isPrompting = !m_isEchoed || !word;
    return word;
}

void StdioUser::confirm(const QString& answer)
{
    if (std::exchange(m_isPrompting, false))
        m_console.writeLine(answer);
}

void StdioUser::remark(const QString& text)
{
    confirm({});
    m_console.flush();
    writeToStandardError(text + u'\n');
}

} // namespace rlab
