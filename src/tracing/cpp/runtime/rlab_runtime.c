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

#include "rlab_libc.c"

#include "rlab_stack.c"
#include "rlab_streams.c"
#include "rlab_text.c"

static __thread int isRecording;
static volatile struct RlabHeader* header;
static unsigned char* records;
static int depth;
static int steps;

/// Standard output is a file of zeros, so that new bytes in it are seen without a system call.
static const volatile char* outputFile;
static long written;
static long printed;
static long (*otherBuffer)(int flush);
static int flushesAlways;

static sigjmp_buf fault;
static __thread volatile sig_atomic_t isReadingValue;

static void flushOutput(void)
{
    if (otherBuffer)
        otherBuffer(1);
    libc.fflush(stdout);
}

static void stopAt(enum RlabLimit limit)
{
    isRecording = 0;
    header->limit = limit;
    flushOutput();
    libc._exit(1);
}

/// A record counts only once it is complete.
static void record(enum RlabTag tag, unsigned number, unsigned numberBytes, int withText)
{
    unsigned end = header->length;
    if (end + sizeof text + 32 > RlabMaxTraceBytes)
        stopAt(RlabMaxTraceBytes);
    records[end++] = (unsigned char)tag;
    for (; numberBytes > 0; --numberBytes, number >>= 8)
        records[end++] = (unsigned char)number;
    if (withText) {
        records[end++] = (unsigned char)textLength;
        for (unsigned at = 0; at < textLength; ++at)
            records[end++] = (unsigned char)text[at];
    }
    header->length = end;
}

static long bufferedBytes(void)
{
#ifdef __linux__
    return (long)__fpending(stdout) + (otherBuffer ? otherBuffer(0) : 0);
#else
    flushOutput();
    return 0;
#endif
}

/// Buffers are measured and not flushed, since that could change the order of printf's and cout's output.
static void noteOutput(void)
{
    if (flushesAlways)
        flushOutput();
    const long held = bufferedBytes();
    if (written + 1 < RlabMaxOutputBytes && (outputFile[written] | outputFile[written + 1])) {
        const int programsError = errno;
        const long position = libc.lseek(STDOUT_FILENO, 0, SEEK_CUR);
        written = position > written ? position : written;
        errno = programsError;
    }
    if (written + held > printed) {
        printed = written + held;
        record(RlabOutput, (unsigned)printed, 4, 0);
    }
}

static void takeStep(enum RlabTag tag, unsigned number, unsigned numberBytes)
{
    if (++steps > RlabMaxSteps)
        stopAt(RlabMaxSteps);
    record(tag, number, numberBytes, 0);
}

/// Returns whether `frame` is recorded. Any deeper calls were left by a jump, and are ended here.
static int resume(const struct RlabFrame* frame)
{
    if (!isRecording || frame->depth == 0 || frame->depth > depth)
        return 0;
    for (; depth > frame->depth; --depth) {
        noteOutput();
        takeStep(RlabUnwind, 0, 0);
    }
    return 1;
}

static void writeText(RlabFormatter show, const void* value, const char* layout)
{
    textLength = 0;
    isTextCut = 0;
    isReadingValue = 1;
    if (sigsetjmp(fault, 0) == 0) {
        show(value, layout);
    } else {
        textLength = 0;
        isTextCut = 0;
        rlabPut("…");
    }
    isReadingValue = 0;
    finishText();
}

void rlabEnter(struct RlabFrame* frame, int function, RlabBits* seen)
{
    *frame = (struct RlabFrame){.seen = seen};
    // While a value is read, a call can only come from the library, for example to the program's own `strlen`.
    if (!isRecording || isReadingValue)
        return;
    noteOutput();
    if (depth == RlabMaxDepth)
        stopAt(RlabMaxDepth);
    frame->depth = ++depth;
    noteStackOfCall(depth, function, __builtin_frame_address(0));
    takeStep(RlabCall, (unsigned)function, 2);
}

void rlabRecordValue(struct RlabFrame* frame, int slot, RlabFormatter show, const void* value,
                     const char* layout)
{
    if (!resume(frame))
        return;
    writeText(show, value, layout);
    RlabBits hash = 2166136261U;
    for (unsigned at = 0; at < textLength; ++at)
        hash = (hash ^ (unsigned char)text[at]) * 16777619U;

    const RlabBits bit = 1U << slot;
    if (!(frame->live & bit) || frame->seen[slot] != hash)
        record(RlabValue, (unsigned)slot, 1, 1);
    frame->seen[slot] = hash;
    frame->live |= bit;
    frame->looked |= bit;
}

void rlabLine(struct RlabFrame* frame, enum RlabTag tag, int line, RlabBits touches)
{
    if (!resume(frame))
        return;
    noteOutput();
    for (RlabBits gone = frame->live & ~frame->looked; gone; gone &= gone - 1)
        record(RlabGone, (unsigned)__builtin_ctz(gone), 1, 0);
    frame->live = frame->looked;
    frame->looked = 0;
    frame->touched |= touches;
    noteStackOfLine(depth, __builtin_frame_address(0));
    takeStep(tag, (unsigned)line, 2);
}

void rlabRecordResult(struct RlabFrame* frame, RlabFormatter show, const void* value, const char* layout)
{
    if (!resume(frame))
        return;
    writeText(show, value, layout);
    record(RlabResult, 0, 0, 1);
}

static void leave(struct RlabFrame* frame, enum RlabTag how)
{
    if (!resume(frame))
        return;
    noteOutput();
    takeStep(how, 0, 0);
    frame->depth = 0;
    --depth;
}

void rlabLeave(struct RlabFrame* frame)
{
    leave(frame, RlabReturn);
}

void rlabUnwind(struct RlabFrame* frame)
{
    leave(frame, RlabUnwind);
}

void rlabWatchBuffer(long (*look)(int flush))
{
    otherBuffer = look;
}

/// What was printed before a crash is kept, as a terminal would have shown it.
static void onSignal(int number)
{
    if (isReadingValue && (number == SIGSEGV || number == SIGBUS))
        libc.siglongjmp(fault, 1);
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
    stackBase = __builtin_frame_address(0);
    peak = (struct RlabStackPeak*)((char*)trace + RlabMaxTraceBytes);
    header = trace;
    records = (unsigned char*)trace + sizeof(struct RlabHeader);
    outputFile = output;
    flushesAlways = libc.getenv("RLAB_FLUSH") != NULL;
    isRecording = 1;
    pthread_atfork(NULL, NULL, stopRecording);

    static char spareStack[1 << 17];
    libc.sigaltstack(&(stack_t){.ss_sp = spareStack, .ss_size = sizeof spareStack}, NULL);
    static const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGXCPU};
    static const struct sigaction handling = {.sa_handler = onSignal, .sa_flags = SA_ONSTACK | SA_NODEFER};
    for (size_t index = 0; index < sizeof signals / sizeof *signals; ++index)
        libc.sigaction(signals[index], &handling, NULL);
}
