grid = [[0, 0, 7, 0, 2, 0, 8, 0, 5],
        [0, 2, 9, 0, 6, 5, 0, 3, 7],
        [8, 0, 5, 4, 0, 7, 1, 2, 9],
        [3, 7, 0, 2, 9, 8, 6, 5, 4],
        [2, 9, 8, 6, 5, 4, 3, 7, 1],
        [6, 5, 4, 3, 0, 1, 2, 0, 8],
        [7, 1, 2, 9, 8, 6, 5, 4, 3],
        [9, 0, 6, 5, 4, 3, 7, 1, 2],
        [5, 4, 3, 7, 1, 2, 9, 8, 0]]


def fits(r, c, digit):
    top, left = r - r % 3, c - c % 3
    for i in range(9):
        box = grid[top + i // 3][left + i % 3]
        if digit in (grid[r][i], grid[i][c],
                     box):
            return False
    return True


# Promise: fills the empty cells from (r, c)
# on, or changes nothing.
def solve(r, c):
    while r < 9 and grid[r][c] != 0:
        r, c = r + c // 8, (c + 1) % 9
    if r == 9:
        return True
    for digit in range(1, 10):
        if fits(r, c, digit):
            grid[r][c] = digit
            if solve(r + c // 8, (c + 1) % 9):
                return True
            grid[r][c] = 0
    return False


def main():
    solved = solve(0, 0)
    print("solved" if solved else "no way")


main()
