#include "cli/console.h"

#include <cerrno>
#include <cstdio>

namespace rlab {

bool Console::writeLine(std::string_view line)
{
    constexpr std::size_t bufferBytes = 1U << 16U;
    m_buffer += line;
    m_buffer += '\n';
    return m_buffer.size() < bufferBytes || flush();
}

bool Console::flush()
{
    if (m_error == 0 && (std::fwrite(m_buffer.data(), 1, m_buffer.size(), stdout) != m_buffer.size() ||
                         std::fflush(stdout) != 0))
        m_error = errno;
    m_buffer.clear();
    return m_error == 0;
}

ExitCode Console::finish()
{
    if (flush() || m_error == EPIPE)
        return Success;
    reportError(
        tr("The output could not be written (%1). Send it somewhere else.").arg(qt_error_string(m_error)));
    return Failure;
}

void reportError(const QString& message)
{
    std::fprintf(stderr, "recursion-lab: %s\n", qUtf8Printable(message));
}

} // namespace rlab
