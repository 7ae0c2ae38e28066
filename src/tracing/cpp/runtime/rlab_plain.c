// Linked into a program that is built without probes, to be judged. It reports whether one of the program's
// functions calls itself, and keeps the output of a program that crashes.

#include <signal.h>
#include <stdio.h>

enum { MaxDepthLookedAt = 256, HandlerStackBytes = 1 << 16 };

static int hasRecursed;
static _Thread_local void* activeFunctions[MaxDepthLookedAt];
static _Thread_local int depth;

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the compiler calls these names.
void __cyg_profile_func_enter(void* function, void* caller)
{
    (void)caller;
    if (hasRecursed)
        return;
    for (int level = 0; level < depth && level < MaxDepthLookedAt && !hasRecursed; ++level)
        hasRecursed = activeFunctions[level] == function;
    // PlainBuild::recursionMark
    if (hasRecursed)
        fputs("\x01recursion\x01", stderr);
    if (depth >= 0 && depth < MaxDepthLookedAt)
        activeFunctions[depth] = function;
    ++depth;
}

void __cyg_profile_func_exit(void* function, void* caller)
{
    (void)function;
    (void)caller;
    --depth;
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

/// The handler has been reset by now, so the program then ends as it would have.
static void flushOutput(int signal)
{
    fflush(stdout);
    raise(signal);
}

__attribute__((constructor)) static void keepOutputOnCrash(void)
{
    static char handlerStack[HandlerStackBytes];
    const stack_t stack = {.ss_sp = handlerStack, .ss_size = sizeof handlerStack};
    const struct sigaction action = {.sa_handler = flushOutput, .sa_flags = (int)(SA_ONSTACK | SA_RESETHAND)};
    const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    sigaltstack(&stack, NULL);
    for (size_t index = 0; index < sizeof crashes / sizeof *crashes; ++index)
        sigaction(crashes[index], &action, NULL);
}
