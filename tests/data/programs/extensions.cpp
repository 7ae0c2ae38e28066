// What GCC takes in C++17, and libclang does not.
#include <cstdio>

int steps(int n)
{
    int ways[n + 2] = {1, 1};
    int grid[n + 1][2]{{0, 1}};
    char name[n + 3] = "{x", other[sizeof ways] = {
        0};
    return n == 0 ? name[1] + other[0] : ways[1] + grid[0][1] + steps(n - 1);
}

auto power(auto base, const auto& times) -> decltype(base)
{
    return times == 0 ? 1 : base * power(base, times - 1);
}

int main()
{
    std::printf("%d %d %g\n", steps(3), power(2, 5), power(0.5, 2));
}
