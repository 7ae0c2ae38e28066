#include "tracing/process/limited_process.h"

#include <csignal>
#include <sys/resource.h>

namespace rlab {

ProcessResult::Ending endingOfSignal(int signal)
{
    using enum ProcessResult::Ending;
    switch (signal) {
    case SIGXFSZ: return OutputLimit;
    case SIGXCPU: return TimeLimit;
    case SIGBUS:
    case SIGSEGV: return BadMemory;
    case SIGFPE: return BadArithmetic;
    case SIGABRT: return Aborted;
    default: return Killed;
    }
}

qint64 defaultStackBytes()
{
    rlimit stack{};
    const bool isLimited = getrlimit(RLIMIT_STACK, &stack) == 0 && stack.rlim_cur != RLIM_INFINITY;
    return isLimited ? static_cast<qint64>(stack.rlim_cur) : 0;
}

} // namespace rlab
