#include <iostream>
#include <vector>
using namespace std;

// Puts a[hi] in its place, with the smaller
// items before it, and returns that place.
int split(vector<int>& a, int lo, int hi) {
  int i = lo;
  for (int j = lo; j < hi; j++) {
    if (a[j] < a[hi]) {
      swap(a[i], a[j]);
      i++;
    }
  }
  swap(a[i], a[hi]);
  return i;
}

// Promise: sorts a[lo..hi].
void sort(vector<int>& a, int lo, int hi) {
  if (lo >= hi)
    return;
  int p = split(a, lo, hi);
  sort(a, lo, p - 1);
  sort(a, p + 1, hi);
}

int main() {
  vector<int> a{62, 17, 85, 33, 8,
                71, 54, 25, 46};
  sort(a, 0, a.size() - 1);
  for (int item : a)
    cout << item << ' ';
  cout << endl;
}
