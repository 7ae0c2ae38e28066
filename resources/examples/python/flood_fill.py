image = [list("...#...."), list(".#.#.##."),
         list(".#...#.."), list(".####.#."),
         list("...#..#."), list(".#.#...#")]


# Promise: paints every dot that can be
# reached from (r, c).
def fill(r, c):
    if r < 0 or r > 5 or c < 0 or c > 7:
        return
    if image[r][c] != ".":
        return
    image[r][c] = "o"
    fill(r - 1, c)
    fill(r, c + 1)
    fill(r + 1, c)
    fill(r, c - 1)


def main():
    fill(2, 2)
    for row in image:
        print("".join(row))


main()
