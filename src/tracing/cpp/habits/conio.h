// Stands in for the console functions of Turbo C and Visual Studio. There is no screen to control.
#pragma once

#include <stdio.h>

// NOLINTBEGIN: the names are not ours.
/// At the end of the input, it is as if Enter were pressed.
static inline int getch(void)
{
    const int key = getchar();
    return key == EOF ? '\n' : key;
}

static inline int kbhit(void)
{
    return 1;
}

#define getche getch
#define _getch getch
#define _getche getch
#define _kbhit kbhit
#define putch putchar
#define cprintf printf
#define clrscr() ((void)0)
#define gotoxy(x, y) ((void)0)
#define textcolor(color) ((void)0)
#define textbackground(color) ((void)0)
// NOLINTEND
