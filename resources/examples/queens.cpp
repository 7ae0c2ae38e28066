#include <iostream>
using namespace std;

const int N = 4;
int board[N][N];

bool isSafe(int row, int col) {
  for (int r = 0; r < row; r++) {
    int away = row - r;
    if (board[r][col])
      return false;
    if (col >= away && board[r][col - away])
      return false;
    if (col + away < N &&
        board[r][col + away])
      return false;
  }
  return true;
}

// Promise: puts a queen on each row from
// this one on, or changes nothing.
bool place(int row) {
  if (row == N)
    return true;
  for (int col = 0; col < N; col++) {
    if (isSafe(row, col)) {
      board[row][col] = 1;
      if (place(row + 1))
        return true;
      board[row][col] = 0;
    }
  }
  return false;
}

int main() {
  cout << (place(0) ? "solved" : "no way")
       << endl;
}
