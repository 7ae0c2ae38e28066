// Keeps the output of a program that crashes. A part of rlab_plain.c.

#include <signal.h>

enum { HandlerStackBytes = 1 << 16 };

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
