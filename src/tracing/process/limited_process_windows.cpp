#include "tracing/process/limited_process.h"

#include <qt_windows.h>

namespace rlab {

ProcessResult::Ending endingOfSignal(int signal)
{
    using enum ProcessResult::Ending;
    constexpr DWORD heapCorruption = 0xC0000374;
    switch (static_cast<DWORD>(signal)) {
    case STATUS_ACCESS_VIOLATION:
    case STATUS_GUARD_PAGE_VIOLATION:
    case STATUS_IN_PAGE_ERROR:
    case STATUS_STACK_OVERFLOW: return BadMemory;
    case STATUS_INTEGER_DIVIDE_BY_ZERO:
    case STATUS_INTEGER_OVERFLOW: return BadArithmetic;
    case STATUS_STACK_BUFFER_OVERRUN: // What abort() ends with, despite the name.
    case heapCorruption: return Aborted;
    default: return Killed;
    }
}

qint64 defaultStackBytes()
{
    // MinGW's linker writes it into each program.
    return 2 << 20;
}

} // namespace rlab
