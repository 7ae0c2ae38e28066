#include <cstdlib>
#include <iostream>
#include <vector>

// The column of the queen in each row.
using Board = std::vector<int>;
const int size = 4;

bool isSafe(const Board& board, int col) {
  int row = board.size();
  for (int r = 0; r < row; ++r) {
    int gap = std::abs(board[r] - col);
    if (gap == 0 || gap == row - r)
      return false;
  }
  return true;
}

// Promise: counts the ways to finish the
// board, and leaves it as it found it.
int queens(Board& board) {
  if (board.size() == size)
    return 1;
  int ways = 0;
  for (int col = 0; col < size; ++col) {
    if (isSafe(board, col)) {
      board.push_back(col);
      ways += queens(board);
      board.pop_back();
    }
  }
  return ways;
}

int main() {
  Board board;
  std::cout << queens(board) << " ways\n";
}
