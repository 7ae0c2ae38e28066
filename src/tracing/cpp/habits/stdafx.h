// Stands in for the header that Visual Studio puts into a new project.
#pragma once

#include <stdio.h>

// NOLINTBEGIN: the names are not ours.
#define _tmain main
#define _TCHAR char
// NOLINTEND
