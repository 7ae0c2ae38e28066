// Names of Visual Studio and Turbo C that need no header of their own.
#pragma once

#include <stdarg.h>
#include <stdio.h>
#include <time.h>

// NOLINTBEGIN: the names are not ours.
#ifndef CLK_TCK
#define CLK_TCK CLOCKS_PER_SEC
#endif

#ifndef _WIN32
/// Like scanf, but each pointer to characters is followed by their number.
static inline int scanf_s(const char* format, ...)
{
    void* to[12] = {0};
    int count = 0;
    va_list more;
    va_start(more, format);
    for (const char* at = format; *at && count < 12; ++at) {
        if (*at != '%' || *++at == '%' || *at == '*')
            continue;
        while ((*at >= '0' && *at <= '9') || *at == 'l' || *at == 'h')
            ++at;
        if (!*at)
            break;
        to[count++] = va_arg(more, void*);
        if (*at == 's' || *at == 'c' || *at == '[')
            (void)va_arg(more, unsigned);
    }
    va_end(more);
    return scanf(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10], to[11]);
}

#define printf_s printf
#endif
// NOLINTEND
