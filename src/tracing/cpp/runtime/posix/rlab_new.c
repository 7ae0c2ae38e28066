// Watches new and delete. A part of rlab_runtime.c.
//
// The operators are weak symbols, so a program's own definitions win.

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the compiler calls these names.
static void* newMemory(size_t size, enum AllocationKind kind)
{
    void* memory = REAL(malloc)(withSlack(size));
    if (memory)
        return track(memory, size, 0, kind);
    // The library's own operator calls the new-handler, and throws.
    void* (*usual)(size_t) = NULL;
    *(void**)&usual = dlsym(RTLD_NEXT, "_Znwm");
    return usual ? usual(size) : NULL;
}

/// operator new(size_t)
__attribute__((weak)) void* _Znwm(size_t size)
{
    return newMemory(size, FromNew);
}

/// operator new[](size_t), which goes through the operator above in case the program has its own.
__attribute__((weak)) void* _Znam(size_t size)
{
    void* memory = _Znwm(size);
    struct Allocation* allocation = isRecording() && !mayFault ? allocationAt(memory) : NULL;
    if (allocation)
        allocation->kind = FromNewArray;
    return memory;
}

/// operator delete(void*), which the library's other forms call.
__attribute__((weak)) void _ZdlPv(void* memory)
{
    WRAPPER(free)(memory);
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
