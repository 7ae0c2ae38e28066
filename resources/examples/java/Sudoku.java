class Sudoku {
  static int[][] grid = {
      {0, 0, 7, 0, 2, 0, 8, 0, 5},
      {0, 2, 9, 0, 6, 5, 0, 3, 7},
      {8, 0, 5, 4, 0, 7, 1, 2, 9},
      {3, 7, 0, 2, 9, 8, 6, 5, 4},
      {2, 9, 8, 6, 5, 4, 3, 7, 1},
      {6, 5, 4, 3, 0, 1, 2, 0, 8},
      {7, 1, 2, 9, 8, 6, 5, 4, 3},
      {9, 0, 6, 5, 4, 3, 7, 1, 2},
      {5, 4, 3, 7, 1, 2, 9, 8, 0}};

  static boolean fits(int r, int c,
                      int digit) {
    int top = r - r % 3, left = c - c % 3;
    for (int i = 0; i < 9; i++) {
      if (grid[r][i] == digit ||
          grid[i][c] == digit ||
          grid[top + i / 3][left + i % 3] ==
              digit)
        return false;
    }
    return true;
  }

  // Promise: fills the empty cells from
  // (r, c) on, or changes nothing.
  static boolean solve(int r, int c) {
    while (r < 9 && grid[r][c] != 0) {
      r += c / 8;
      c = (c + 1) % 9;
    }
    if (r == 9)
      return true;
    for (int digit = 1; digit <= 9; digit++) {
      if (fits(r, c, digit)) {
        grid[r][c] = digit;
        if (solve(r + c / 8, (c + 1) % 9))
          return true;
        grid[r][c] = 0;
      }
    }
    return false;
  }

  public static void main(String[] args) {
    System.out.println(
        solve(0, 0) ? "solved" : "no way");
  }
}
