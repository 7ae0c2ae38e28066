class GridPaths {
  static int[][] memo = new int[4][5];

  // Promise: returns the number of paths to
  // (r, c) that go only down or right.
  static int paths(int r, int c) {
    if (r == 0 || c == 0)
      return 1;
    if (memo[r][c] == 0)
      memo[r][c] =
          paths(r - 1, c) + paths(r, c - 1);
    return memo[r][c];
  }

  public static void main(String[] args) {
    System.out.println(paths(3, 4));
  }
}
