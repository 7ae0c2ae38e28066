#include <cstdio>

constexpr long factorial(int n) { return n <= 1 ? 1 : n * factorial(n - 1); }
static_assert(factorial(5) == 120);
constexpr int digits(int n) {
    int count = 0;
    for (; n > 0; n /= 10) ++count;
    return count;
}
struct Pair { int a, b; constexpr Pair swapped() const { return {b, a}; } };
constexpr void clear(int& n) { if (n == 0) return; n = 0; }
char table[digits(1234) + Pair{1, 2}.swapped().a];

template <class T> T power(T base, int n) { return n == 0 ? T(1) : base * power(base, n - 1); }
template <int N> int count() { if constexpr (N == 0) return 0; else return 1 + count<N - 1>(); }
int total() { return 0; }
template <class T, class... Rest> int total(T head, Rest... rest) { return head + total(rest...); }
template <class F> auto apply(F f) { return f(); }
template <class T> struct Box { T value; T get() const { return value; } T& at() { return value; } };
auto halve(int n) { if (n < 2) return n; return halve(n / 2); }
auto trailing(double x) -> double { return x / 3; }
decltype(auto) same(int& n) { return (n); }
int (*choose())() { return total; }
enum class Colour { Red, Green };
Colour other(Colour colour) { return colour == Colour::Red ? Colour::Green : Colour::Red; }
namespace outer { namespace { int hidden(int, int b = 2) { return b; } } }
void nothing() {}
void forward() { return nothing(); }
struct Late;
int ignores(const Late& late, void (&call)()) { call(); return 1; }

int main() {
    int n = 6;
    Box<char> box{'q'};
    box.at() = 'r';
    apply([] { std::puts("void"); });
    same(n) = 7;
    std::printf("%ld %d %zu %g %d %d %d %c\n", factorial(n), digits(n), sizeof table, power(1.5, 2), power(2, 3), count<3>(), total(1, 2L, 'a'), box.get());
    std::printf("%d %g %d %d %d %d\n", halve(9), trailing(1), choose()(), int(other(Colour::Red)), outer::hidden(1), Pair{n, 1}.swapped().b);
    clear(n); clear(n); forward();
    return ignores(*reinterpret_cast<Late*>(table), nothing) - 1;
}
