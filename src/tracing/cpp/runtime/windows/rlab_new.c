// Tells the runtime which memory has come from new. It is linked only into C++ programs, since it needs their
// library.

#include <stddef.h>

void* rlabNoteNew(void* memory, int isArray);

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker fixes these names.
void* __real__Znwy(size_t size);
void* __real__Znay(size_t size);

/// operator new(size_t)
void* __wrap__Znwy(size_t size)
{
    return rlabNoteNew(__real__Znwy(size), 0);
}

/// operator new[](size_t)
void* __wrap__Znay(size_t size)
{
    return rlabNoteNew(__real__Znay(size), 1);
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
