#include "cli/standard_streams.h"

#include <cerrno>
#include <csignal>
#include <unistd.h>

namespace rlab {

StandardStreams::StandardStreams()
{
    std::signal(SIGPIPE, SIG_IGN);
}

StandardStreams::~StandardStreams() = default;

bool StandardStreams::isTerminal(std::FILE* stream)
{
    return isatty(fileno(stream)) != 0;
}

bool StandardStreams::isClosedPipe(int error)
{
    return error == EPIPE;
}

} // namespace rlab
