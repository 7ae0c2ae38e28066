// Linked into a program that is built without probes, to be judged. It reports whether one of the program's
// functions calls itself, and keeps the output of a program that crashes.

#include <stdio.h>

#include "rlab_plain_start.c"

enum { MaxDepthLookedAt = 256 };

static int hasRecursed;
static _Thread_local void* activeFunctions[MaxDepthLookedAt];
static _Thread_local int depth;

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the compiler calls these names.
void __cyg_profile_func_enter(void* function, void* caller)
{
    (void)caller;
    if (hasRecursed)
        return;
    for (int level = 0; level < depth && level < MaxDepthLookedAt && !hasRecursed; ++level)
        hasRecursed = activeFunctions[level] == function;
    // PlainBuild::recursionMark
    if (hasRecursed)
        fputs("\x01recursion\x01", stderr);
    if (depth >= 0 && depth < MaxDepthLookedAt)
        activeFunctions[depth] = function;
    ++depth;
}

void __cyg_profile_func_exit(void* function, void* caller)
{
    (void)function;
    (void)caller;
    --depth;
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
