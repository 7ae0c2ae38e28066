memo = [[0] * 5 for row in range(4)]


# Promise: returns the number of paths to
# (r, c) that go only down or right.
def paths(r, c):
    if r == 0 or c == 0:
        return 1
    if memo[r][c] == 0:
        memo[r][c] = (paths(r - 1, c) +
                      paths(r, c - 1))
    return memo[r][c]


def main():
    print(paths(3, 4))


main()
