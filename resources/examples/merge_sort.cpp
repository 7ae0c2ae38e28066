#include <iostream>
#include <vector>
using namespace std;

// Merges a[lo..mid] and a[mid+1..hi].
void merge(int a[], int lo, int mid, int hi) {
  vector<int> left(a + lo, a + mid + 1);
  vector<int> right(a + mid + 1, a + hi + 1);
  size_t i = 0, j = 0;
  for (int k = lo; k <= hi; k++) {
    if (j == right.size())
      a[k] = left[i++];
    else if (i == left.size())
      a[k] = right[j++];
    else if (left[i] <= right[j])
      a[k] = left[i++];
    else
      a[k] = right[j++];
  }
}

// Promise: sorts a[lo..hi].
void sort(int a[], int lo, int hi) {
  if (lo >= hi)
    return;
  int mid = (lo + hi) / 2;
  sort(a, lo, mid);
  sort(a, mid + 1, hi);
  merge(a, lo, mid, hi);
}

int main() {
  int a[] = {31, 41, 59, 12, 58, 9, 97, 26};
  sort(a, 0, size(a) - 1);
  for (int item : a)
    cout << item << ' ';
  cout << endl;
}
