#include <algorithm>
#include <array>
#include <deque>
#include <iostream>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;
#define pb push_back
enum class Suit { Hearts, Spades };
map<int, long> memo;
vector<vector<int>> found;

long fib(int n) { return n < 2 ? n : memo.count(n) ? memo[n] : memo[n] = fib(n - 1) + fib(n - 2); }
void subsets(const vector<int>& items, size_t i, vector<int>& chosen) {
    if (i == items.size()) { found.pb(chosen); return; }
    chosen.push_back(items[i]);
    subsets(items, i + 1, chosen);
    chosen.pop_back();
    subsets(items, i + 1, chosen);
}
template <class Iterator>
void mergeSort(Iterator first, Iterator last) {
    if (last - first < 2) return;
    Iterator middle = first + (last - first) / 2;
    mergeSort(first, middle);
    mergeSort(middle, last);
    inplace_merge(first, middle, last);
}
template <class T>
void rotateAll(vector<T>& v, int n) { if (n) { rotate(v.begin(), v.begin() + 1, v.end()); v.back() += v[0]; rotateAll(v, n - 1); } }
void words(string text, vector<string>& out, unordered_map<string, int>& counts) {
    if (text.empty()) return;
    istringstream in(text);
    string word;
    in >> word;
    out.insert(out.begin(), word);
    ++counts[word];
    for (auto& [key, count] : counts) count += 10;
    words(text.substr(min(text.size(), word.size() + 1)), out, counts);
}
void pour(stack<int>& from, queue<int>& to, set<int>& all, list<Suit>& suits, priority_queue<int>& heap) {
    if (from.empty()) return;
    to.push(from.top());
    all.insert(-from.top());
    heap.push(from.top() % 3);
    suits.push_front(from.top() % 2 ? Suit::Hearts : Suit::Spades);
    from.pop();
    to.front()++;
    pour(from, to, all, suits, heap);
}
void visit(vector<vector<int>>& edges, vector<bool>& seen, array<int, 4>& order, int& time, int node) {
    seen[node] = true;
    order.at(node) = time++;
    edges[node].push_back(node);
    for (size_t i = 0; i < edges[node].size(); ++i)
        if (!seen[edges[node][i]]) visit(edges, seen, order, time, edges[node][i]);
}
void shout(string& s, size_t i, deque<pair<char, bool>>& log) {
    if (i == s.size()) return;
    s[i] = toupper(s[i]);
    log.emplace_front(s[i], i % 2);
    log.back().second = !log.back().second;
    for_each(s.begin(), s.begin() + i, [](char& c) { c++; });
    shout(s, i + 1, log);
}

int main() {
    fib(6);
    vector<int> v(6), chosen;
    iota(v.rbegin(), v.rend(), 1);
    subsets({1, 2}, 0, chosen);
    mergeSort(v.begin(), v.end());
    for (int& item : v) item *= 2;
    vector<double> reals{0.5, 1e-3, 3};
    rotateAll(reals, 2);
    swap(v, chosen);
    vector<string> out;
    unordered_map<string, int> counts;
    words("a rose is a flower-with-a-rather-long-name", out, counts);
    stack<int> from({4, 5, 6});
    queue<int> to;
    set<int> all;
    list<Suit> suits;
    priority_queue<int> heap;
    pour(from, to, all, suits, heap);
    vector<vector<int>> edges{{1, 2}, {3}, {}, {0}};
    vector<bool> seen(4);
    array<int, 4> order{};
    int time = 0;
    visit(edges, seen, order, time, 0);
    string s = "abcd";
    deque<pair<char, bool>> log;
    shout(s, 0, log);
    cout << s << found.size() << endl;
}
