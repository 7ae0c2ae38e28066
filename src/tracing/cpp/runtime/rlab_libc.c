// The C library, as the runtime calls it. A part of rlab_runtime.c.
//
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
