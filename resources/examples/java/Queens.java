class Queens {
  static final int N = 4;
  static boolean[][] board = new boolean[N][N];

  static boolean isSafe(int row, int col) {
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
  static boolean place(int row) {
    if (row == N)
      return true;
    for (int col = 0; col < N; col++) {
      if (isSafe(row, col)) {
        board[row][col] = true;
        if (place(row + 1))
          return true;
        board[row][col] = false;
      }
    }
    return false;
  }

  public static void main(String[] args) {
    System.out.println(
        place(0) ? "solved" : "no way");
  }
}
