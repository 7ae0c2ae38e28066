N = 4
board = [[0] * N for row in range(N)]


def is_safe(row, col):
    for r in range(row):
        away = row - r
        for c in col - away, col, col + away:
            if 0 <= c < N and board[r][c]:
                return False
    return True


# Promise: puts a queen on each row from
# this one on, or changes nothing.
def place(row):
    if row == N:
        return True
    for col in range(N):
        if is_safe(row, col):
            board[row][col] = 1
            if place(row + 1):
                return True
            board[row][col] = 0
    return False


def main():
    print("solved" if place(0) else "no way")


main()
