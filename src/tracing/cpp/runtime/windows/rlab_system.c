// What the runtime needs of Windows. A part of rlab_runtime.c.

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

// A program may have a `strlen` of its own, and may use either of the two C libraries of Windows. So every
// function is looked up in the library that it has loaded.
// clang-format off
#define RLAB_LIBC(X) \
    X(_exit) X(_putenv) X(fflush) X(getenv) X(strlen) \
    X(calloc) X(free) X(realloc) X(memcmp) X(memcpy) X(memset)
// clang-format on

#define RLAB_POINTER_TO(name) __typeof__(name)*(name);
#define RLAB_LOOK_UP(name) libc.name = (__typeof__(libc.name))functionOfLibc(#name);

static struct {
    RLAB_LIBC(RLAB_POINTER_TO)
} libc;

#include "rlab_crashes.c"

static void findLibc(void)
{
    RLAB_LIBC(RLAB_LOOK_UP)
}

/// A thread-local variable would not do, since MinGW keeps those in memory from malloc.
static struct _TEB* recordedThread;

static inline int isRecording(void)
{
    return recordedThread == NtCurrentTeb();
}

static void setRecording(int isOn)
{
    recordedThread = isOn ? NtCurrentTeb() : NULL;
}

static CONTEXT faultExit;
static volatile int mayFault;

/// Returns whether `read` got to its end without a fault.
__attribute__((noinline)) static int tryReading(void (*read)(void* job), void* job)
{
    mayFault = 1;
    RtlCaptureContext(&faultExit);
    if (!mayFault)
        return 0;
    read(job);
    mayFault = 0;
    return 1;
}

/// Makes a fault within tryReading() go on from where that has captured its registers.
static LONG WINAPI onFault(EXCEPTION_POINTERS* exception)
{
    const DWORD code = exception->ExceptionRecord->ExceptionCode;
    if (!isRecording() || !mayFault || (code != STATUS_ACCESS_VIOLATION && code != STATUS_GUARD_PAGE_VIOLATION))
        return EXCEPTION_CONTINUE_SEARCH;
    mayFault = 0;
    faultExit.ContextFlags = CONTEXT_FULL;
    libc.memcpy(exception->ContextRecord, &faultExit, sizeof faultExit);
    return EXCEPTION_CONTINUE_EXECUTION;
}

static long outputPosition(void)
{
    return (long)SetFilePointer(GetStdHandle(STD_OUTPUT_HANDLE), 0, NULL, FILE_CURRENT);
}

enum { CanMeasureBuffer = 0 };
#define PENDING_OUTPUT 0
