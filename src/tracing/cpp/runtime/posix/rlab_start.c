// Starts the recording on a POSIX system, and handles its signals. A part of rlab_runtime.c.

#include "rlab_new.c"
#include "rlab_streams.c"

/// What was printed before a crash is kept, as a terminal would have shown it.
static void onSignal(int number)
{
    if (mayFault && (number == SIGSEGV || number == SIGBUS))
        libc.siglongjmp(faultExit, 1);
    // NOLINTBEGIN(bugprone-signal-handler): the program is lost already, and the alarm ends a flush that hangs.
    if (header && !header->signal) {
        header->signal = (unsigned)number;
        libc.alarm(1);
        flushOutput();
    }
    // NOLINTEND(bugprone-signal-handler)
    static const struct sigaction usualEffect = {.sa_handler = SIG_DFL};
    libc.sigaction(number, &usualEffect, NULL);
    libc.raise(number);
}

static void stopRecording(void)
{
    setRecording(0);
    header = NULL;
}

/// The program must see neither the file nor the variable that gives its descriptor.
static void* mapTrace(void)
{
    const char* number = libc.getenv("RLAB_TRACE");
    const int file = number ? (int)libc.strtol(number, NULL, 10) : -1;
    void* memory = libc.mmap(NULL, RlabMaxTraceBytes + sizeof(struct RlabStackPeak), PROT_READ | PROT_WRITE,
                             MAP_SHARED, file, 0);
    libc.close(file);
    libc.unsetenv("RLAB_TRACE");
    return memory;
}

/// New threads would each get a stack as large as the first's, which the application has enlarged.
static void shrinkThreadStacks(void)
{
#ifdef __GLIBC__
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 32 << 20);
    pthread_setattr_default_np(&attributes);
    pthread_attr_destroy(&attributes);
#endif
}

__attribute__((constructor(101))) static void start(int argumentCount, char** arguments)
{
    const int programsError = errno;
    findLibc();
    shrinkThreadStacks();
    if (argumentCount > 0)
        arguments[0] = programName;
#ifdef __GLIBC__
    program_invocation_name = programName;
#endif
    void* trace = mapTrace();
    void* output = libc.mmap(NULL, RlabMaxOutputBytes, PROT_READ, MAP_SHARED, STDOUT_FILENO, 0);
    errno = programsError;
    if (trace == MAP_FAILED || output == MAP_FAILED)
        return;
    // main's frame may lie a little above this one, but it lies below the arguments.
    beginRecording(trace, output, argumentCount > 0 ? (void*)arguments : __builtin_frame_address(0));
    addArguments(argumentCount, arguments);
    pthread_atfork(NULL, NULL, stopRecording);

    static char spareStack[1 << 17];
    libc.sigaltstack(&(stack_t){.ss_sp = spareStack, .ss_size = sizeof spareStack}, NULL);
    static const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGXCPU};
    static const struct sigaction handling = {.sa_handler = onSignal, .sa_flags = SA_ONSTACK | SA_NODEFER};
    for (size_t index = 0; index < sizeof signals / sizeof *signals; ++index)
        libc.sigaction(signals[index], &handling, NULL);
}
