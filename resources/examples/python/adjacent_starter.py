import sys


def send(disc, src, dst):
    print(f"Move {disc} disk "
          f"from {src} to {dst}!")


# Promise: brings the top n discs from
# one outer peg to the other.
def move(src, dst, n):
    # Your turn: disc n needs two moves.
    # Where must the others be for each?
    send(n, src, "B")
    send(n, "B", dst)


def main():
    # Three discs, unless there is input.
    discs = int(sys.stdin.readline() or 3)
    move("A", "C", discs)


main()
