#include <stdio.h>

char image[6][9] = {"...#....", ".#.#.##.",
                    ".#...#..", ".####.#.",
                    "...#..#.", ".#.#...#"};

// Promise: paints every dot that can be
// reached from (r, c).
void fill(int r, int c) {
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

int main(void) {
  fill(2, 2);
  for (int r = 0; r < 6; r++)
    puts(image[r]);
  return 0;
}
