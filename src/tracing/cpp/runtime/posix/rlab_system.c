// What the runtime needs of a POSIX system. A part of rlab_runtime.c.

#include <dlfcn.h>
#include <fcntl.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <sys/mman.h>
#include <unistd.h>
#ifdef __linux__
#include <stdio_ext.h>
#endif

// A program may have a variable named `open` or a `strlen` of its own, and the linker would give the
// runtime those. So every function is looked up in the library itself.
// clang-format off
#define RLAB_LIBC(X) \
    X(_exit) X(alarm) X(close) X(dup) X(dup2) X(fdopen) X(fflush) X(fileno) X(fopen) X(freopen) X(getenv) \
    X(lseek) X(mmap) X(open) X(raise) X(sigaction) X(sigaltstack) X(siglongjmp) X(strcmp) X(strlen) \
    X(calloc) X(free) X(malloc) X(realloc) X(memcmp) X(memcpy) X(memset) X(strtol) X(unsetenv)
// clang-format on

#define RLAB_POINTER_TO(name) __typeof__(name)*(name);
#define RLAB_LOOK_UP(name) *(void**)&libc.name = dlsym(RTLD_NEXT, #name);

static struct {
    RLAB_LIBC(RLAB_POINTER_TO)
} libc;

static void findLibc(void)
{
    if (!libc.unsetenv) {
        RLAB_LIBC(RLAB_LOOK_UP)
    }
}

static __thread int isRecordedThread;

static inline int isRecording(void)
{
    return isRecordedThread;
}

static void setRecording(int isOn)
{
    isRecordedThread = isOn;
}

static sigjmp_buf faultExit;
static __thread volatile sig_atomic_t mayFault;

/// Returns whether `read` got to its end without a fault.
static int tryReading(void (*read)(void* job), void* job)
{
    mayFault = 1;
    if (sigsetjmp(faultExit, 0) != 0) {
        mayFault = 0;
        return 0;
    }
    read(job);
    mayFault = 0;
    return 1;
}

static void flushStandardOutput(void)
{
    libc.fflush(stdout);
}

static long outputPosition(void)
{
    return libc.lseek(STDOUT_FILENO, 0, SEEK_CUR);
}

#ifdef __linux__
enum { CanMeasureBuffer = 1 };
#define PENDING_OUTPUT ((long)__fpending(stdout))
#else
enum { CanMeasureBuffer = 0 };
#define PENDING_OUTPUT 0
#endif

#ifdef __APPLE__
// Its linker cannot wrap a function. But a function of the program takes only the program's own calls.
#define WRAPPER(name) name
#define WRAPPER_LINKAGE __attribute__((weak))
#define REAL(name) (findLibc(), libc.name)
#endif
