#include <iostream>
#include <vector>

using List = std::vector<int>;

// Promise: joins two sorted lists.
List merge(const List& a, const List& b) {
  List all;
  size_t i = 0, j = 0;
  while (i < a.size() && j < b.size())
    all.push_back(a[i] <= b[j] ? a[i++]
                               : b[j++]);
  while (i < a.size())
    all.push_back(a[i++]);
  while (j < b.size())
    all.push_back(b[j++]);
  return all;
}

// Promise: returns the list in order.
List sort(const List& v) {
  if (v.size() <= 1)
    return v;
  auto mid = v.begin() + v.size() / 2;
  List left = sort({v.begin(), mid});
  List right = sort({mid, v.end()});
  return merge(left, right);
}

int main() {
  for (int item : sort({5, 2, 7, 1}))
    std::cout << item << ' ';
  std::cout << '\n';
}
