// Saved on Windows, in Latin-1: größer
#include "parts/tools.h"
#include <cstdio>
extern "C" int triple(int);

int main()
{
	std::printf("%d %d %d", square(3), countDown(3), triple(2));
}