#include "cli/standard_streams.h"

#include <cerrno>
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>

namespace rlab {
namespace {

// The console outlives the command, so it gets these back.
UINT usualCodePage = 0;
DWORD usualMode = 0;

} // namespace

StandardStreams::StandardStreams()
{
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    // At a console, Ctrl+Z must go on ending the input.
    if (!isTerminal(stdin))
        _setmode(_fileno(stdin), _O_BINARY);
    usualCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    if (GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &usualMode))
        SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), usualMode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

StandardStreams::~StandardStreams()
{
    std::fflush(nullptr);
    SetConsoleOutputCP(usualCodePage);
    SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), usualMode);
}

bool StandardStreams::isTerminal(std::FILE* stream)
{
    // _isatty() would count NUL as one.
    const DWORD which = stream == stdin    ? STD_INPUT_HANDLE
                        : stream == stdout ? STD_OUTPUT_HANDLE
                                           : STD_ERROR_HANDLE;
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(which), &mode) != 0;
}

bool StandardStreams::isClosedPipe(int error)
{
    return error == EPIPE ||
           (error == EINVAL && GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) == FILE_TYPE_PIPE);
}

} // namespace rlab
