#pragma once

#include <QCoreApplication>
#include <QString>

#include <string>
#include <string_view>

namespace rlab {

enum ExitCode { Success = 0, Failure = 1, InvalidInput = 2 };

/// Standard output, in large writes.
class Console {
    Q_DECLARE_TR_FUNCTIONS(Console)

public:
    void write(std::string_view text) { m_buffer += text; }
    /// Returns false once nothing more can be written.
    bool writeLine(std::string_view line)
    {
        constexpr std::size_t bufferBytes = 1U << 16U;
        m_buffer.append(line).push_back('\n');
        return m_buffer.size() < bufferBytes || flush();
    }
    bool writeLine(const QString& line) { return writeLine(line.toStdString()); }
    bool flush();

    /// Flushes and returns the exit code. A closed pipe, as with `head`, is not a failure.
    ExitCode finish();

private:
    std::string m_buffer;
    int m_error = 0;
};

/// Writes it in one piece, since a console cannot show half a character.
void writeToStandardError(const QString& text);
/// Writes the program's name and `message` to standard error.
void reportError(const QString& message);

} // namespace rlab
