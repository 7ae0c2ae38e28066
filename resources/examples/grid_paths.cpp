#include <iostream>
using namespace std;

int memo[4][5];

// Promise: returns the number of paths to (r,
// c) from the top left, going only down or
// right.
int paths(int r, int c) {
  if (r == 0 || c == 0)
    return 1;
  if (memo[r][c] == 0)
    memo[r][c] =
        paths(r - 1, c) + paths(r, c - 1);
  return memo[r][c];
}

int main() {
  cout << paths(3, 4) << endl;
}
