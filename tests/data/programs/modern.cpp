#include <cstdio>
template <class T> concept Whole = requires(T a) { a % 2; };
consteval int known() { return 12; }
Whole auto gcd(Whole auto a, Whole auto b) { if (b == 0) [[unlikely]] { return a; } return gcd(b, a % b); }
int main() { std::printf("%d\n", gcd(known(), 18)); }
