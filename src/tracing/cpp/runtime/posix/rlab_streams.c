// Opening /dev/stdout or /dev/stderr. A part of rlab_runtime.c.
//
// Both streams are files here, and opening a file again would empty it or overwrite its start. These
// replacements keep appending, as on a terminal. They are weak symbols, so a program's own definitions win.

/// The standard stream that `path` names, or -1.
static int streamNamed(const char* path)
{
    static const char* const names[] = {"/dev/stdout", "/dev/stderr",     "/dev/fd/1",
                                        "/dev/fd/2",   "/proc/self/fd/1", "/proc/self/fd/2"};
    findLibc();
    for (unsigned index = 0; path && index < sizeof names / sizeof *names; ++index) {
        if (libc.strcmp(path, names[index]) == 0)
            return index % 2 == 0 ? STDOUT_FILENO : STDERR_FILENO;
    }
    return -1;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the library's names are reserved ones.
__attribute__((weak)) FILE* fopen(const char* path, const char* mode)
{
    const int stream = streamNamed(path);
    return stream < 0 ? libc.fopen(path, mode) : libc.fdopen(libc.dup(stream), "w");
}

__attribute__((weak)) FILE* freopen(const char* path, const char* mode, FILE* file)
{
    int stream = streamNamed(path);
    if (!path && (file == stdout || file == stderr))
        stream = libc.fileno(file);
    if (stream < 0)
        return libc.freopen(path, mode, file);
    libc.fflush(file);
    return libc.dup2(stream, libc.fileno(file)) < 0 ? NULL : file;
}

__attribute__((weak)) int open(const char* path, int flags, ...)
{
    va_list more;
    va_start(more, flags);
    const int permissions = va_arg(more, int);
    va_end(more);
    const int stream = streamNamed(path);
    return stream < 0 ? libc.open(path, flags, permissions) : libc.dup(stream);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

#ifdef __GLIBC__
// C++'s file streams use these.
__typeof__(fopen) fopen64 __attribute__((weak, alias("fopen")));
__typeof__(freopen) freopen64 __attribute__((weak, alias("freopen")));
#endif
