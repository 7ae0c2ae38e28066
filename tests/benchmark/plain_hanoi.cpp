// What a student would write, for `run hanoi` to be measured against.
#include <cstdio>
#include <cstdlib>

static void hanoi(char src, char mid, char dst, int n)
{
    if (n > 1)
        hanoi(src, dst, mid, n - 1);
    std::printf("Move disk %d from %c to %c\n", n, src, dst);
    if (n > 1)
        hanoi(mid, src, dst, n - 1);
}

int main(int argc, char** argv)
{
    hanoi('A', 'B', 'C', argc > 1 ? std::atoi(argv[1]) : 3);
}
