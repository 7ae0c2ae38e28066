#include "cli/console.h"

#include "cli/standard_streams.h"

#include <cerrno>
#include <cstdio>
#include <cstring>

namespace rlab {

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
    if (flush() || StandardStreams::isClosedPipe(m_error))
        return Success;
    reportError(tr("The output could not be written (%1). Send it somewhere else.")
                    .arg(QString::fromLocal8Bit(std::strerror(m_error))));
    return Failure;
}

void writeToStandardError(const QString& text)
{
    std::fputs(qUtf8Printable(text), stderr);
}

void reportError(const QString& message)
{
    writeToStandardError(QStringLiteral("recursion-lab: %1\n").arg(message));
}

} // namespace rlab
