// Expressions that probes are put into, in as many forms as may trip them.
#include <bits/stdc++.h>
using namespace std;
#define rep(i, n) for (int i = 0; i < (n); ++i)
#define chmax(a, b) a = max(a, b)
#define all(v) v.begin(), v.end()
#define SHOW(x) cout << #x << '=' << (x) << ' '
#define fi first
struct Bits { unsigned low : 3, high : 5; union { int whole; char part[4]; }; };
struct Matrix {
    vector<int> cells;
    static const int side = 2;
    int& operator()(int r, int c) { return cells[r * side + c]; }
    int& operator[](int i) { return cells[i]; }
    Matrix operator*(const Matrix& o) const { return {{cells[0] * o.cells[0], 0, 0, cells[3] * o.cells[3]}}; }
    Matrix* operator&() = delete;
};
struct Holder { int& target; const char* name; int (*twice)(int); function<int(int)> f; };
struct Loud { int n; Loud(int n) : n(n) {} Loud(const Loud& o) : n(o.n) { cout << "copy "; } ~Loud() { cout << '~' << n << ' '; } };
constexpr int primes[] = {2, 3, 5};
constexpr int nth(int i) { return i ? nth(i - 1) + primes[i] + nth(0) : primes[0]; }
template <class T> struct Stack { T items[4]; int top = 0; void push(const T& t) { this->items[top++] = t; } T sum(int n) const { return n ? items[n - 1] + sum(n - 1) : T(); } };
template <class Node> int count(const Node* n) { return n ? count(n->left) + 1 + count(n->right) : 0; }
template <class F> void repeat(int n, F f) { if (n) f(n), repeat(n - 1, f), f(0); }
template <class C> void reverseAll(C& c, size_t i) { if (i < c.size() / 2) { swap(c[i], c[c.size() - 1 - i]); reverseAll(c, i + 1); } }
struct Twig { Twig *left, *right; };
namespace inner { int counter; namespace { vector<int> hidden{1}; } }
int order;
int next(int n) { return order = order * 10 + n; }
int twice(int n) { return 2 * n; }
Loud loud(int n) { return n ? Loud(loud(n - 1).n + loud(0).n) : Loud(1); }
Matrix power(Matrix m, int n) { return n == 1 ? m : power(m, n / 2) * power(m, n - n / 2); }
int& pick(int* a, int i) { return a[i]; }
int rows(int (&grid)[2][2], int r) { return r < 2 ? grid[r][0] + *(*(grid + r) + 1) + rows(grid, r + 1) : 0; }

int main() {
    int a[nth(1)] = {1, 2, 3}, i = 0, *p = a, n = 2;
    static_assert(primes[1] == 3);
    a[i] = 1[a] + p[2] + *p + sizeof a[9] + sizeof(*p);
    (i ? a[0] : a[1]) += 2;
    *p++ = 7, pick(a, 3) = 9;
    rep(k, 3) chmax(a[k], a[k + 1]);
    SHOW(a[0]);
    SHOW(++a[1]);
    decltype(a[0]) alias = a[2];
    alias++;
    switch (a[2]) { case primes[0]: break; default: int late; late = 1; a[4] = late; }
    cout << next(1) + next(2) * next(3) << ' ' << max(next(4), next(5)) << ' ' << order + next(6) << ' ' << order << '\n';

    int grid[2][2] = {{1, 2}, {3, 4}}, sized[n][n + 1], line[n];
    memset(sized, 0, sizeof sized);
    fill(line, line + n, 4);
    sized[1][2] = line[1]++;
    sort(line, line + n, greater<int>());
    Bits bits{};
    Bits* q = &bits;
    q->low = 5, bits.high++, q->part[0] = 1;
    Matrix m{{1, 0, 0, 2}};
    m(1, 1)++, m[0] += Matrix::side;
    Holder h{i, "h", twice, twice};
    h.target = h.twice(2) + (*h.twice)(1) + h.f(3);
    int Bits::*member = &Bits::whole;
    bits.*member += 1;
    cout << rows(grid, 0) << sized[1][2] << line[0] << q->low << bits.whole << power(m, 3)[3] << i << h.name[0] << "xyz"[1] << '\n';

    map<pair<int, int>, vector<string>> table;
    table[{1, 2}].push_back("one");
    table[{1, 2}][0][0] = 'O';
    table.begin()->second.emplace_back(2, 'z');
    vector<pair<int, int>> pairs{{2, 1}, {1, 2}};
    sort(all(pairs), [&](auto& x, auto& y) { return ++a[5], x.fi < y.fi; });
    pairs[0].fi += pairs.back().second;
    vector<bool> flags(3);
    flags[1] = !flags[0], flags[2].flip();
    bitset<4> set;
    set[1] = flags[1];
    auto [x, y] = pairs[0];
    tie(x, y) = make_pair(y, x);
    tuple<int, string> t{1, "t"};
    get<0>(t)++, get<1>(t) += string("uv")[1];
    optional<vector<int>> maybe = vector<int>{1};
    maybe->push_back((*maybe)[0]);
    auto owner = make_unique<int[]>(2);
    owner[1] = vector<int>{4, 5}[1];
    valarray<int> values(1, 3);
    values[1] = 2;
    cout << table.at({1, 2})[0] << x << y << set << get<1>(t) << maybe->size() << owner[1] << values.sum() << a[5] << '\n';

    Stack<string> words;
    words.push("a"), words.push("b");
    Twig leaf{}, top{&leaf, &leaf};
    repeat(2, [&](int k) { inner::counter += k + inner::hidden[0]; });
    deque<int> d{1, 2, 3};
    reverseAll(d, 0), reverseAll(flags, 0);
    auto walk = [&](auto&& self, int k) -> void { if (k) d[k] += k, self(self, k - 1); };
    walk(walk, 2);
    try { d.at(7) = 1; } catch (const out_of_range& e) { cout << e.what()[0]; }
    cout << words.sum(2) << count(&top) << inner::counter << d[2] << flags[0] << loud(2).n << nth(n) << '\n';
}
