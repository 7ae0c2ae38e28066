// Linked into a probed program, to write its trace. It records the first thread of the first process.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)
#include "rlab_probe.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#ifdef __linux__
#include <stdio_ext.h>
#endif

// The runtime's variables lie right after the program's. This gap keeps an overrun of a global array off them.
__asm__(".bss\n.skip 65536\n.data\n.skip 4096\n.text");

static __thread int isRecording;
static int depth;
static int steps;
/// The RlabFunctionFlag bits of the innermost call. Nothing is known of the code outside all calls.
static int functionFlags = RlabWritesUnseen;

// The parts are one file to the compiler, so that all their names can be static and clash with none of the
// program's. Each uses only those above it, apart from a few functions that it declares.
// clang-format off
#include "rlab_libc.c"
#include "rlab_support.c"
#include "rlab_records.c"
#include "rlab_output.c"
#include "rlab_streams.c"
#include "rlab_stack.c"
#include "rlab_ranges.c"
#include "rlab_layout.c"
#include "rlab_blocks.c"
#include "rlab_heap.c"
#include "rlab_pointers.c"
#include "rlab_values.c"
#include "rlab_compare.c"
#include "rlab_containers.c"
#include "rlab_access.c"
#include "rlab_variables.c"
#include "rlab_calls.c"
// clang-format on

static void stopAt(enum RlabLimit limit)
{
    isRecording = 0;
    header->limit = limit;
    flushOutput();
    libc._exit(1);
}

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
    isRecording = 0;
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

/// Makes main's second parameter an array like any other.
static void addArguments(int count, char** arguments)
{
    static struct RlabType character = {.kind = RlabCharKind, .size = 1};
    stackTop = stackBase;
    if (count > 0)
        attach(GlobalBlock, RlabBuffer, (const char*)arguments, prepared(rlabPointerTo(&character)),
               (size_t)count)
            ->limit += sizeof(char*);
}

__attribute__((constructor(101))) static void beginRecording(int argumentCount, char** arguments)
{
    const int programsError = errno;
    findLibc();
    shrinkThreadStacks();
#ifdef __GLIBC__
    // The program's path lies in the temporary folder, which must not get into a lecture.
    static char ownName[] = "./program";
    if (argumentCount > 0)
        arguments[0] = program_invocation_name = ownName;
#endif
    void* trace = mapTrace();
    void* output = libc.mmap(NULL, RlabMaxOutputBytes, PROT_READ, MAP_SHARED, STDOUT_FILENO, 0);
    errno = programsError;
    if (trace == MAP_FAILED || output == MAP_FAILED)
        return;
    // main's frame may lie a little above this one, but it lies below the arguments.
    stackBase = argumentCount > 0 ? (const char*)arguments : __builtin_frame_address(0);
    peak = (struct RlabStackPeak*)((char*)trace + RlabMaxTraceBytes);
    header = trace;
    cursor = records = (unsigned char*)trace + sizeof(struct RlabHeader);
    outputFile = output;
    flushesAlways = libc.getenv("RLAB_FLUSH") != NULL;
    isRecording = 1;
    addArguments(argumentCount, arguments);
    pthread_atfork(NULL, NULL, stopRecording);

    static char spareStack[1 << 17];
    libc.sigaltstack(&(stack_t){.ss_sp = spareStack, .ss_size = sizeof spareStack}, NULL);
    static const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGXCPU};
    static const struct sigaction handling = {.sa_handler = onSignal, .sa_flags = SA_ONSTACK | SA_NODEFER};
    for (size_t index = 0; index < sizeof signals / sizeof *signals; ++index)
        libc.sigaction(signals[index], &handling, NULL);
}
