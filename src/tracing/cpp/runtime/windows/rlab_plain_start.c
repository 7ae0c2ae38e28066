// A part of rlab_plain.c.

#define WIN32_LEAN_AND_MEAN
#include <errno.h>
#include <windows.h>

#include "rlab_crashes.c"

__attribute__((constructor)) static void keepOutputOnCrash(void)
{
    catchCrashes();
}
