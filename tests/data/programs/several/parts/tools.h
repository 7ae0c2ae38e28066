#pragma once
#include "../limit.h"
inline int square(int n) { return n * n; }
int countDown(int n);
