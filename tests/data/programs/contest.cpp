#include <bits/stdc++.h>
using namespace std;
#define int long long
#define endl '\n'
#define FAST ios::sync_with_stdio(false); cin.tie(0);
#define rep(i, n) for (int i = 0; i < (n); ++i)
#define all(v) v.begin(), v.end()
#define otherwise else
#define GIVE_UP return -1

map<pair<int, int>, int> memo;

int paths(int r, int c) {
    if (r < 0 || c < 0) GIVE_UP;
    if (r == 0 || c == 0) return 1;
    if (auto it = memo.find({r, c}); it != memo.end()) return it->second;
    return memo[{r, c}] = paths(r - 1, c) + paths(r, c - 1);
}

pair<int, int> fibPair(int n) {
    if (!n) return {0, 1};
    auto [a, b] = fibPair(n - 1);
    return {b, a + b};
}

signed main() {
    FAST
    int n; cin >> n;
    vector<vector<int>> next(n);
    rep(i, n - 1) next[i / 2].push_back(i + 1);
    function<int(int)> size = [&](int v) {
        int total = 1;
        for (auto w : next[v]) total += size(w);
        return total;
    };
    auto depth = [&](auto&& self, int v) -> int {
        int most = 0;
        for (int w : next[v]) most = max(most, self(self, w));
        return most + 1;
    };
    vector<int> order(n);
    iota(all(order), 0);
    sort(all(order), [](int a, int b) { return a > b; });
    stack<int> pile; pile.push(4); priority_queue<int> heap; set<string> names{"a"}; tuple<int, char> both{1, 'x'};
    bitset<4> bits(5); vector<bool> flags(3); optional<int> maybe; array<int, 2> two{1, 2}; __int128 wide = 7;
    cout << paths(n, n) << ' ' << fibPair(n).first << endl;
    printf("printf comes between %lld\n", size(0));
    if (n > 100) cout << "many"; otherwise cout << depth(depth, 0) << paths(-1, 0) << order[0] << endl;
}
