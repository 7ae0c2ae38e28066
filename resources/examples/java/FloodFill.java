class FloodFill {
  static char[][] image = {
      "...#....".toCharArray(),
      ".#.#.##.".toCharArray(),
      ".#...#..".toCharArray(),
      ".####.#.".toCharArray(),
      "...#..#.".toCharArray(),
      ".#.#...#".toCharArray()};

  // Promise: paints every dot that can be
  // reached from (r, c).
  static void fill(int r, int c) {
    if (r < 0 || r > 5 || c < 0 || c > 7)
      return;
    if (image[r][c] != '.')
      return;
    image[r][c] = 'o';
    fill(r - 1, c);
    fill(r, c + 1);
    fill(r + 1, c);
    fill(r, c - 1);
  }

  public static void main(String[] args) {
    fill(2, 2);
    for (char[] row : image)
      System.out.println(row);
  }
}
