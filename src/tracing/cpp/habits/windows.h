// Stands in for the little of Windows that a console exercise uses. The run is stepped, so nothing waits.
#pragma once

#ifdef _WIN32
#include_next <windows.h>
#endif
#include <stdlib.h>
#include <string.h>

// NOLINTBEGIN: the names are not ours.
#define Sleep(milliseconds) ((void)(milliseconds))
#define SetConsoleOutputCP(page) ((void)0)
#define SetConsoleCP(page) ((void)0)

/// Commands such as "pause" and "cls" are for a console that is not there.
static inline int rlabSystem(const char* command)
{
    return command ? 0 : 1;
}

#ifdef __cplusplus
namespace std {
using ::rlabSystem;
}
#endif
#define system(command) rlabSystem(command)
// NOLINTEND
